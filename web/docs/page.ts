import { html } from 'hono/html';
import type { Page } from '../site/shell.ts';

const EXAMPLES = {
  '/v1/bees/42.txt': 'How many bees there are at generation 42',
  '/v1/gosper-gun/1e9': 'A glider gun after a billion generations',
  '/v1/bo-2bo-3o/analysis': 'What this RLE is, with - for $',
  '/v1/pulsar.svg': 'An animation to put in any page',
  '/v1/random/50.png?seed=7': 'A picture of a soup in Mini Life',
  '/v1/patterns?kind=gun': 'The guns in the catalogue',
};

export const docsPage: Page = {
  path: '/docs',
  bundle: 'docs',
  language: 'en',
  title: 'API reference · Panal',
  description: 'Every route, parameter and answer of the Panal API, with examples that run.',
  head: html`<link rel="stylesheet" href="/swagger/swagger-ui.css">
  <script defer src="/swagger/swagger-ui-bundle.js"></script>`,
  content: html`<div class="opening">
      <h1>API reference</h1>
      <p class="muted">One grammar, no key and no sign-up. Follow an example, or open any route below and press Execute.
        Tools can read <a href="/openapi.json">openapi.json</a>.</p>
      <p class="grammar"><code>/v1/<b>{start}</b><wbr>[/<b>{generation}</b> | /<b>{from}</b>-<b>{to}</b>]<wbr>[/<b>{view}</b>]<wbr>[.<b>{format}</b>]</code></p>
      <ul class="examples">
        ${Object.entries(EXAMPLES).map(
          ([href, about]) =>
            html`<li><a class="card" href="${href}"><code>${href}</code> <span>${about}</span></a></li>`,
        )}
      </ul>
    </div>
    <div id="reference"></div>`,
};
