import { escapeMarkup } from '../prose.ts';
import { type Link, queryOf } from '../starts/link.ts';
import type { Snippets } from './schemas.ts';

export const IFRAME_SIZE = { width: 640, height: 420 } as const;

function playerUrl(origin: string, link: Link): string {
  return `${origin}/embed/${link.start}${queryOf(link.parameters)}`;
}

export function iframeOf(url: string, title: string, { width, height }: Record<'width' | 'height', number>): string {
  const attributes = `src="${escapeMarkup(url)}" title="${escapeMarkup(title)}" width="${width}" height="${height}"`;
  return `<iframe ${attributes} style="border:0;max-width:100%" loading="lazy"></iframe>`;
}

export function snippetsOf(origin: string, link: Link, title: string): Snippets {
  const picture = `${origin}/v1/${link.start}.svg${queryOf(link.parameters)}`;
  const attributes = Object.entries({ start: link.start, ...link.parameters })
    .map(([name, value]) => `${name}="${escapeMarkup(value)}"`)
    .join(' ');
  return {
    markdown: `![${title.replace(/[\\[\]<>*_`&]/g, '\\$&').replace(/\s+/g, ' ')}](${picture})`,
    html: `<img src="${escapeMarkup(picture)}" alt="${escapeMarkup(title)}">`,
    iframe: iframeOf(playerUrl(origin, link), title, IFRAME_SIZE),
    webComponent: `<script type="module" src="${escapeMarkup(origin)}/panal.js"></script>\n<panal-life ${attributes} controls autoplay></panal-life>`,
  };
}
