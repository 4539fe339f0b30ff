// What every page has around its own content. Pages are written out by the build.

import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

export type Language = 'en' | 'es';

export interface Page {
  /** Where it is served. */
  readonly path: string;
  /** The name of the page's script and its style sheet. */
  readonly bundle: 'playground' | 'lesson' | 'check' | 'docs';
  readonly language: Language;
  readonly title: string;
  readonly description: string;
  readonly hasPlayers?: boolean;
  readonly head?: Markup;
  readonly content: Markup;
}

export const LESSON_PATHS: Readonly<Record<Language, string>> = { en: '/learn', es: '/aprende' };
export const CHECK_PATHS: Readonly<Record<Language, string>> = { en: '/check', es: '/comprueba' };

const LABELS = {
  en: {
    menu: 'Site',
    playground: 'Playground',
    lesson: 'Learn',
    check: 'Check',
    footer: 'Panal is Spanish for honeycomb. Its players run in your browser, and nothing is tracked.',
    noScript: 'This page needs JavaScript.',
  },
  es: {
    menu: 'Sitio',
    playground: 'Laboratorio',
    lesson: 'Aprende',
    check: 'Comprueba',
    footer: 'Los mundos de Panal se calculan en tu navegador, y no se rastrea nada.',
    noScript: 'Esta página necesita JavaScript.',
  },
};

/** No page may ask another site for anything. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'";

/** @param build The folder of this build's scripts and style sheets. */
export function render(page: Page, build: string): string {
  const { path, bundle, language, title, description, hasPlayers, head, content } = page;
  const labels = LABELS[language];
  const link = (href: string, text: string): Markup =>
    html`<a href="${href}" aria-current="${href === path ? 'page' : 'false'}">${text}</a>`;
  return String(html`<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <title>${title}</title>
  <meta name="description" content="${description}">
  <link rel="icon" href="/icon.svg">
  ${head}
  ${hasPlayers && html`<link rel="modulepreload" href="${build}/common.js"><script type="module" src="${build}/player.js"></script>`}
  <link rel="stylesheet" href="${build}/${bundle}.css">
</head>
<body>
  <header class="masthead">
    <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Panal</a>
    <nav aria-label="${labels.menu}">
      ${link('/', labels.playground)}${link(LESSON_PATHS[language], labels.lesson)}${link(CHECK_PATHS[language], labels.check)}${link('/docs', 'API')}
    </nav>
  </header>
  <main>
    <noscript><p>${labels.noScript}</p></noscript>
    ${content}
  </main>
  <footer>${labels.footer}</footer>
  <script type="module" src="${build}/${bundle}.js"></script>
</body>
</html>
`);
}
