// The player as a page for an iframe, and the oEmbed answer that describes that page.

import { html } from 'hono/html';
import { tryDecode } from 'hono/utils/url';
import {
  COLOUR_PARAMETERS,
  type Parameters,
  PLAYER_PARAMETERS,
  parseParameters,
  START_PARAMETERS,
} from '../engine/answers/parameters.ts';
import { IFRAME_SIZE, iframeOf } from '../engine/answers/snippets.ts';
import type { Resources } from '../engine/answers/subject.ts';
import { withoutTracking } from '../engine/answers/tracking.ts';
import { Budget } from '../engine/budget.ts';
import { PanalError } from '../engine/errors.ts';
import { badValue, wholeNumber } from '../engine/formats/values.ts';
import { quoted } from '../engine/prose.ts';
import { resolveStart } from '../engine/starts/resolve.ts';
import { includesKind, needsSeed } from '../engine/starts/start.ts';
import { type AppContext, serviceUrl } from './environment.ts';
import { LIGHT_WORK } from './metered.ts';
import { pageHeaders, renderPage } from './page.ts';
import { json, redirectToSeed, text } from './respond.ts';

/** The parameters that the preview image shares with the player. */
const PREVIEWED: readonly string[] = [...START_PARAMETERS, ...COLOUR_PARAMETERS, 'shape', 'view'];

interface Embed {
  /** The player's address, without tracking parameters. */
  readonly url: URL;
  readonly start: string;
  readonly title: string;
  readonly language: string;
  /** The player's other attributes, as they were written and as they were parsed. */
  readonly attributes: URLSearchParams;
  readonly parameters: Parameters;
}

/** Refuses an address on which the player would show nothing but an error. */
function parseEmbed({ origin, pathname, search }: URL, service: string, { catalogue, kernel }: Resources): Embed {
  const segment = /^embed\/([^/]+)\/?$/.exec(pathname.slice(new URL(`${service}/`).pathname.length))?.[1];
  if (!segment) {
    throw new PanalError(
      'unknown-route',
      `A player's address has one start, as in ${service}/embed/bees?generation=42.`,
    );
  }
  const start = tryDecode(segment, decodeURIComponent);
  if (includesKind(start, 'custom')) {
    const remedy = 'Open the file in the playground, and copy its iframe.';
    throw new PanalError('bad-parameter', `A link cannot hold the start "custom". ${remedy}`);
  }

  const attributes = withoutTracking(search);
  const url = new URL(`${origin}${pathname}`);
  url.search = String(attributes).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  const language = attributes.get('lang') ?? 'en';
  if (!/^e[ns](-[a-z\d]{2,8})*$/i.test(language)) throw badValue('lang', language, 'en or es');
  attributes.delete('lang');
  const parameters = parseParameters(attributes, PLAYER_PARAMETERS);

  // A start that takes long to read is left to the player, which has the time.
  const budget = new Budget();
  const seeded = needsSeed({ start, parameters }) ? { ...parameters, seed: '0' } : parameters;
  budget.attempt(LIGHT_WORK / 2, () => resolveStart({ start, parameters: seeded }, catalogue, budget, kernel));
  const title = `${catalogue.find(start)?.title ?? 'A pattern'} · Panal`;
  return { url, start, title, language, attributes, parameters };
}

export function embedPage(c: AppContext, resources: Resources): Response | Promise<Response> {
  const service = serviceUrl(c);
  const { url, start, title, language, attributes, parameters } = parseEmbed(new URL(c.req.url), service, resources);
  if (needsSeed({ start, parameters })) return redirectToSeed(url);

  const preview = new URL(`${service}/v1/${encodeURIComponent(start)}/${parameters.generation ?? 0}.png`);
  preview.search = String(new URLSearchParams([...attributes].filter(([name]) => PREVIEWED.includes(name))));
  const discovery = `${service}/oembed?url=${encodeURIComponent(url.href)}`;
  const head = html`<link rel="alternate" type="application/json+oembed" href="${discovery}" title="${title}">
<meta property="og:type" content="website">
<meta property="og:title" content="${title}">
<meta property="og:url" content="${url.href}">
<meta property="og:image" content="${preview.href}">
<meta name="twitter:card" content="summary_large_image">
<style>html, body, main, panal-life { display: block; width: 100%; height: 100%; margin: 0; border-radius: 0 }</style>
<script type="module" src="${c.env.BASE_PATH}/panal.js"></script>`;
  const settings = Object.entries({ start, controls: '', autoplay: '', ...Object.fromEntries(attributes) });
  const player = html`<panal-life${settings.map(([name, value]) => html` ${name}="${value}"`)}></panal-life>`;
  return text(c, renderPage(language, title, head, player), pageHeaders(c.req.url));
}

/** Consumers add parameters of their own, so unknown ones are passed over here. */
export function oEmbed(c: AppContext, resources: Resources): Response | Promise<Response> {
  const service = serviceUrl(c);
  const { url: address = '', format = 'json', maxwidth, maxheight } = c.req.query();
  if (format !== 'json') {
    throw new PanalError('unsupported-format', `oEmbed does not come as ${quoted(format)}. Ask for format=json.`);
  }
  if (!address.startsWith(`${service}/embed/`)) {
    throw new PanalError('unknown-route', `url must be a player's address, such as ${service}/embed/bees.`);
  }

  const { url, title } = parseEmbed(new URL(address), service, resources);
  const atMost = (size: number, most: string | undefined, name: string): number =>
    most ? Math.min(size, wholeNumber(1)(most, name)) : size;
  const size = {
    width: atMost(IFRAME_SIZE.width, maxwidth, 'maxwidth'),
    height: atMost(IFRAME_SIZE.height, maxheight, 'maxheight'),
  };
  const provider = { provider_name: 'Panal', provider_url: service };
  return json(c, { version: '1.0', type: 'rich', ...provider, title, html: iframeOf(url.href, title, size), ...size });
}
