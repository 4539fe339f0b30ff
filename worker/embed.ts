// The player as a page for an iframe, and the oEmbed answer that describes that page.

import { TABLES } from '../data/index.ts';
import {
  COLOUR_PARAMETERS,
  PLAYER_PARAMETERS,
  parseParameters,
  START_PARAMETERS,
} from '../engine/answers/parameters.ts';
import { IFRAME_SIZE, iframeOf } from '../engine/answers/snippets.ts';
import { PanalError } from '../engine/errors.ts';
import { badValue, wholeNumber } from '../engine/formats/values.ts';
import { kindOfStart, needsSeed } from '../engine/starts/start.ts';
import { escapeMarkup } from '../engine/words.ts';
import type { AppContext } from './environment.ts';
import { json, redirectToSeed, text } from './respond.ts';

/** There is no `frame-ancestors`: any site may frame the page. */
const PAGE_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; img-src data:; style-src 'unsafe-inline'";

/** The parameters that the preview image shares with the player. */
const PREVIEWED: readonly string[] = [...START_PARAMETERS, ...COLOUR_PARAMETERS, 'shape', 'view'];

function titleOf(start: string): string {
  const kind = kindOfStart(start);
  if (kind === 'custom') {
    throw new PanalError(
      'bad-parameter',
      'A link cannot hold the start "custom". POST the file to /v1/custom for one that can.',
    );
  }
  return `${kind === 'name' ? TABLES.catalogue.get(start).title : 'A pattern'} · Panal`;
}

export function embedPage(c: AppContext): Response | Promise<Response> {
  const url = new URL(c.req.url);
  const start = c.req.param('start') ?? '';
  const title = escapeMarkup(titleOf(start));
  const parameters = parseParameters(url.searchParams, PLAYER_PARAMETERS);
  if (needsSeed({ start, parameters })) return redirectToSeed(url);

  const attributes = Object.entries({ start, controls: '', autoplay: '', ...Object.fromEntries(url.searchParams) });
  const preview = new URL(`/v1/${encodeURIComponent(start)}/${parameters.generation ?? 0}.png`, url);
  preview.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => PREVIEWED.includes(name))));
  const discovery = `${url.origin}/oembed?url=${encodeURIComponent(url.href)}`;
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="alternate" type="application/json+oembed" href="${escapeMarkup(discovery)}" title="${title}">
<meta property="og:type" content="website">
<meta property="og:title" content="${title}">
<meta property="og:url" content="${escapeMarkup(url.href)}">
<meta property="og:image" content="${escapeMarkup(preview.href)}">
<meta name="twitter:card" content="summary_large_image">
<style>html, body, main, panal-life { display: block; width: 100%; height: 100%; margin: 0; border-radius: 0 }</style>
<script type="module" src="/panal.js"></script>
<main><panal-life ${attributes.map(([name, value]) => `${name}="${escapeMarkup(value)}"`).join(' ')}></panal-life></main>
</html>
`;
  return text(c, page, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': PAGE_POLICY });
}

/** Consumers add parameters of their own, so unknown ones are passed over here. */
export function oEmbed(c: AppContext): Promise<Response> {
  const { origin } = new URL(c.req.url);
  const { url = '', format = 'json', maxwidth, maxheight } = c.req.query();
  if (format !== 'json') throw badValue('format', format, 'json');
  const start = url.startsWith(`${origin}/embed/`) ? /^\/embed\/([^/]+)$/.exec(new URL(url).pathname)?.[1] : undefined;
  if (!start) throw new PanalError('unknown-route', `url must be a player's address, such as ${origin}/embed/bees.`);

  const title = titleOf(start.replaceAll('%24', '$').replaceAll('%21', '!'));
  const atMost = (size: number, most: string | undefined, name: string): number =>
    most ? Math.min(size, wholeNumber(1)(most, name)) : size;
  const size = {
    width: atMost(IFRAME_SIZE.width, maxwidth, 'maxwidth'),
    height: atMost(IFRAME_SIZE.height, maxheight, 'maxheight'),
  };
  const html = iframeOf(new URL(url).href, title, size);
  return json(c, { version: '1.0', type: 'rich', provider_name: 'Panal', provider_url: origin, title, html, ...size });
}
