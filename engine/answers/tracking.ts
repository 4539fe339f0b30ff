/** What social sites, mailers, advertisers and blog engines add to the links that pass through them. */
const TRACKING_NAME = new RegExp(
  [
    '^(utm|mtm|pk|mc|ml|hsa|gad|oly|vero|ref|fb|trk)_',
    '^_',
    '(clid|clkid|braid)$',
    '^(ref|referrer|source|si|igsh|igshid|mibextid|srsltid|mkt_tok|li_fat_id|ck_subscriber_id|epik|rdt_cid|trk|feature|wmode)$',
  ].join('|'),
  'i',
);

/** A page's or a picture's parameters, without those that were added to its link on the way. Any other stranger is a mistake. */
export function withoutTracking(query: string): URLSearchParams {
  // Some add theirs after a second "?".
  const pairs = [...new URLSearchParams(query.replace(/\?(?=\w+=)/g, '&'))];
  return new URLSearchParams(pairs.filter(([name]) => !TRACKING_NAME.test(name)));
}
