// The HTML that the worker writes itself. The other pages are static files.

import { html } from 'hono/html';
import { EMBEDDER_POLICY } from './respond.ts';

export type Html = ReturnType<typeof html>;

/** There is no `frame-ancestors`: any site may frame these pages. */
export function pageHeaders(url: string): Record<string, string> {
  // In a sandboxed frame, WebKit takes 'self' to mean no origin at all.
  const own = `'self' ${new URL(url).origin.replace(/[^\w.:/[\]-]/g, '')}`;
  return {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': `default-src 'none'; script-src ${own} 'wasm-unsafe-eval'; worker-src ${own} blob: data:; connect-src ${own}; img-src data:; style-src 'unsafe-inline'`,
    ...EMBEDDER_POLICY,
  };
}

export function renderPage(language: string, title: string, head: Html, content: Html): string {
  return String(html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
${head}
<main>${content}</main>
</html>
`);
}

/** A refusal, for someone who sees it in a frame or a tab. */
export function noticePage(message: string, hasPlayground: boolean): string {
  const style = html`<style>
  html { display: grid; place-items: center; min-height: 100%; background: Canvas; font: 15px/1.5 system-ui, sans-serif }
  main { max-width: 34em; padding: 8px; overflow-wrap: anywhere }
  h1 { margin: 0; font-size: 1.15em }
</style>`;
  const link = html`<p><a href="/" target="_blank">Open the playground</a></p>`;
  const content = html`<h1>Panal cannot show this</h1>
<p>${message}</p>
${hasPlayground && link}`;
  return renderPage('en', 'Panal cannot show this', style, content);
}
