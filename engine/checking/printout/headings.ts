// What the words between the boards of a printout say.

const NUMBER = /\b(?:gen\p{L}*|step|round|tick|turn|iter\p{L}*|paso)\W{0,4}(\d{1,15})/giu;
const RULE = /\brule"?[ :=]+"?([^\s"]*[^\s",.])|\b(B\d*\/S\d*[HV]?)\b/i;

/** The last number that is given as a generation's. */
export function numberIn(words: string): number | undefined {
  const last = [...words.slice(-300).matchAll(NUMBER)].at(-1);
  return last && Number(last[1]);
}

/** The rule that a printout names, as in "HighLife (B36/S23)" or "rule B234/S23H". */
export function ruleIn(text: string): { spelling?: string; isInPlace: boolean } {
  const [, labelled, bare] = RULE.exec(text) ?? [];
  return { spelling: labelled ?? bare, isInPlace: /update(=|":")inplace/.test(text) };
}

/** Did Panal itself write this printout, as text or JSON? */
export function isPanals(text: string): boolean {
  return /^Generation \d+, population \d+, rule |^\{"start":/.test(text);
}
