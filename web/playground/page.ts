import { html } from 'hono/html';
import { DEFAULT_SEED } from '../../engine/answers/census.ts';
import { captionOf, KIND_NAMES, listPatterns } from '../../engine/answers/listing.ts';
import type { Precomputed } from '../../engine/answers/subject.ts';
import { FORMAT_NAMES } from '../../engine/formats/formats.ts';
import { SHAPES } from '../../engine/pictures/lattice.ts';
import { NAMED_RULES } from '../../engine/rules/names.ts';
import { SOUP_PERCENT } from '../../engine/starts/start.ts';
import { SYMMETRIES } from '../../engine/starts/symmetries.ts';
import type { Markup, Page } from '../site/shell.ts';
import { editingToolbar } from './editing/toolbar-markup.ts';
import { GRID_KINDS } from './grid-kinds.ts';
import { WORLDS } from './worlds.ts';

const SHORTCUTS = {
  Enter: 'Play or pause',
  'N Space': 'Step forward. Space and the arrows work once the player has been clicked',
  B: 'Step back',
  R: 'Reset',
  '- +': 'Slower, faster',
  '[ ]': 'Zoom, also Ctrl and the wheel',
  F: 'Fit and follow',
  '← ↑ ↓ →': 'Pan, also Shift and drag',
  'D E S P': 'Draw, erase, select, pan',
  '1…9 , .': 'Choose the state to draw, or the one before or after',
  X: 'Toggle a cell, or mark a corner to select, chosen with Shift and the arrows',
  '< > X Y': 'Turn and flip a selection. The arrows move it',
  'Ctrl+A Ctrl+X Ctrl+C': 'With Select: select all, cut, copy',
  'Ctrl+Z Ctrl+Y': 'Undo, redo',
  'Ctrl+V': 'Open a pattern, or with Select add it. Enter places it',
};

const button = (id: string, text: string): Markup =>
  html`<button type="button" class="button" id="${id}">${text}</button>`;

const toggle = (id: string, text: string, hint: string, isHidden = false): Markup =>
  html`<label class="toggle" title="${hint}"${isHidden ? ' hidden' : ''}><input type="checkbox" role="switch" id="${id}">${text}</label>`;

const explainedToggle = (id: string, text: string, hint: string): Markup => html`<div>
  <label class="toggle"><input type="checkbox" role="switch" id="${id}" aria-describedby="${id}-hint">${text}</label>
  <p id="${id}-hint" class="hint">${hint}</p>
</div>`;

const introduction = html`<div class="introduction">
  <div>
    <h1>Cellular automata behind a URL</h1>
    <p class="muted">Draw a pattern and run it. Whatever you see is also a link, a picture and an API call.</p>
  </div>
  <div class="worlds" role="group" aria-label="Worlds">
    ${Object.entries(WORLDS).map(
      ([name, { title, hint }]) => html`<button type="button" class="world" data-world="${name}">
        <img src="/pictures/worlds/${name}.svg" alt="" width="38" height="38">
        <span><b>${title}</b> <small>${hint}</small></span>
      </button>`,
    )}
  </div>
</div>`;

const viewer = html`<section class="card viewer" aria-labelledby="title">
  <header>
    <div><h2 id="title">Bee colony</h2><p id="byline" class="muted"></p></div>
    <div class="row">${button('browse', 'Catalogue')}${button('import', 'Open')}</div>
    ${editingToolbar}
  </header>
  <div id="states" role="radiogroup" aria-label="State to draw" hidden></div>
  <panal-life controls editable></panal-life>
  <div class="terminal">
    <code id="curl" tabindex="0" role="group" aria-label="The command for what is on screen"></code>
    <samp id="reply" title="What the command prints"></samp>
    <button type="button" id="copy-curl" aria-label="Copy the command">Copy</button>
  </div>
  <p id="unlinked" class="banner" role="status" hidden>
    This pattern is too large for a link. Share it as a file instead. ${button('download-start', 'Download the file')}
  </p>
</section>`;

const ruleAndCells = html`<section class="card panel" aria-labelledby="rule-heading">
  <header><h2 id="rule-heading">Rule and grid</h2><button type="button" class="link" id="edit-table">Rule table…</button></header>
  <div class="pair">
    <select id="rule-name" aria-label="Named rule">
      <option value="" disabled>custom</option>
      ${Object.entries(NAMED_RULES).map(([name, rule]) => rule.includes(':') || html`<option value="${rule}">${name}</option>`)}
      <option value="LifeHistory">life-history</option>
    </select>
    <input id="rule" class="code" aria-label="Rule" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="rule-words">
  </div>
  <p id="rule-words" class="hint"></p>
  <div class="pair">
    <form id="grid-form" class="size">
      <input id="width" inputmode="numeric" placeholder="∞" aria-label="Grid width" title="Grid width" autocomplete="off">×
      <input id="height" inputmode="numeric" placeholder="∞" aria-label="Grid height" title="Grid height" autocomplete="off">
      <button type="submit" hidden></button>
    </form>
    <select id="grid-kind" aria-label="Kind of grid">
      ${Object.entries(GRID_KINDS).map(([kind, name]) => html`<option value="${kind}">${name}</option>`)}
    </select>
    ${toggle('wraps', 'Wrap edges', 'Off, the grid has walls', true)}
  </div>
  <div id="rule-error" hidden><p class="error" role="alert"></p><button type="button" class="link" id="put-back">Keep the present rule and grid</button></div>
  ${explainedToggle('halfstep', 'Half-steps', 'First mark the cells that will change.')}
  ${explainedToggle('inplace', 'Update in place', 'On a finite grid, change the cells one at a time.')}
  <h2>Cells</h2>
  <div class="pair">${button('randomise', 'Randomise')}${button('clear', 'Clear')}</div>
  <label class="density">
    Density <input id="density" type="range" min="1" max="100" value="${SOUP_PERCENT}"><span id="percent" aria-hidden="true"></span>
  </label>
  <div class="pair">
    <select id="shape" aria-label="Cell shape">
      <option value="">Usual shape</option>${SHAPES.map((shape) => html`<option>${shape}</option>`)}
    </select>
    ${toggle('grid', 'Grid lines', 'Shown when the cells are large enough')}
  </div>
</section>`;

const population = html`<section class="card panel" aria-labelledby="chart-heading">
  <header><h2 id="chart-heading">Population</h2><span id="chart-note" class="muted"></span></header>
  <div class="plot">
    <svg id="chart" role="img" aria-label="Population against generation">
      <g></g><path class="now"/>
    </svg>
  </div>
  <form id="jump-form" class="jump">
    <input id="jump" aria-label="Generation to jump to" placeholder="Generation, such as 1e6" autocomplete="off" required>
    <button type="submit" class="button">Jump</button>
  </form>
</section>`;

const analysis = html`<section class="card panel" id="analysis" aria-labelledby="analysis-heading">
  <header><h2 id="analysis-heading">Analysis</h2><span id="kind" class="badge" hidden></span></header>
  <p id="summary"></p>
  <p id="description" class="muted"></p>
  <dl id="facts" class="facts"></dl>
  <ul id="census" class="census" aria-label="Census"></ul>
  <a id="catagolue" rel="noreferrer" hidden>Its page on Catagolue</a>
</section>`;

const startField = (id: string, label: string, value: string, isRequired = true): Markup =>
  html`<label>${label} <input id="${id}" class="code" value="${value}" spellcheck="false" autocapitalize="off" autocomplete="off"${isRequired ? ' required' : ''}></label>`;

const collisions = html`<section class="card panel" id="collisions" aria-labelledby="collisions-heading">
  <header><h2 id="collisions-heading">Collisions</h2><span id="collision-rule" class="muted"></span></header>
  <form id="collision-form">
    ${startField('collision-object', 'Object', 'glider')}${startField('collision-with', 'Spaceship', 'glider')}
    ${startField('collision-makes', 'Only those that make', '', false)}
    <button type="submit" class="button primary">List collisions</button>
  </form>
  <p id="collision-summary" aria-live="polite">What can two objects make? Name a still life, an oscillator or a spaceship, and a spaceship to hit it with.</p>
  <ul id="collision-list"></ul>
</section>`;

const census = html`<section class="card panel" id="soups" aria-labelledby="soups-heading">
  <header><h2 id="soups-heading">Soup census</h2><span id="soup-rule" class="muted"></span></header>
  <form id="soup-form">
    <label>Seed <input id="soup-seed" class="code" value="${DEFAULT_SEED}" spellcheck="false" autocapitalize="off" autocomplete="off"></label>
    <label>Symmetry <select id="soup-symmetry">${SYMMETRIES.map((symmetry) => html`<option>${symmetry}</option>`)}</select></label>
    <button type="submit" class="button primary" id="search-soups">Search</button>
    <button type="button" class="button" id="save-census" hidden>Save as JSON</button>
  </form>
  <p id="soup-summary" aria-live="polite">What does this rule leave behind, and what is rare? Run random soups on the open plane to find out.</p>
  <p id="soup-refusal" class="muted" hidden>Soups are searched under two-state rules only, and never under a rule table. For the census of one soup under this rule, press Randomise and see the analysis.</p>
  <div id="soup-results" hidden>
    <div class="soup-table">
      <table>
        <thead><tr><th scope="col">Object</th><th scope="col" class="count">Count</th><th scope="col">First soups</th></tr></thead>
        <tbody id="soup-objects"></tbody>
      </table>
      <p id="soup-omitted" class="muted"></p>
    </div>
    <div class="soup-lists">
      <div><h3>Longest-lived soups</h3><ul id="soup-longest" class="census"></ul></div>
      <div><h3>First soups that did not settle</h3><ul id="soup-unsettled" class="census"></ul></div>
    </div>
  </div>
</section>`;

const sharing = html`<section class="card panel" id="sharing" aria-label="Share">
  <h2>Copy</h2>
  <div class="row" id="copies">
    ${button('copy-link', 'Link')}${button('copy-markdown', 'Markdown')}${button('copy-iframe', 'Iframe')}
    ${button('copy-webComponent', 'Web component')}${button('copy-rle', 'RLE')}
  </div>
  <h2>Download</h2>
  <div class="row">${button('download-rle', 'RLE file')}${button('download-mc', 'Macrocell')}${button('download-png', 'PNG')}${button('download-gif', 'GIF')}</div>
  <details>
    <summary>Keyboard shortcuts</summary>
    <dl class="shortcuts">
      ${Object.entries(SHORTCUTS).map(
        ([keys, action]) => html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd>`,
      )}
    </dl>
  </details>
</section>`;

const dialogHeader = (id: string, title: string): Markup => html`<form method="dialog">
  <h2 id="${id}">${title}</h2><button type="submit" class="button">Close</button>
</form>`;

const importing = html`<dialog id="importing" class="card" aria-labelledby="importing-heading" closedby="any">
  ${dialogHeader('importing-heading', 'Open a pattern')}
  <form id="import-form">
    <p class="muted">${FORMAT_NAMES}, perhaps gzipped or in a zip. You can also paste or drop it anywhere on the page.</p>
    <textarea id="pasted" class="code" rows="8" aria-label="Pattern text" placeholder="x = 3, y = 3, rule = B3/S23&#10;bo$2bo$3o!" spellcheck="false" autofocus></textarea>
    <label class="field">Marks, if the drawing leaves them in doubt: the dead cell's, then the live cell's<input id="marks" class="code" placeholder=".O" spellcheck="false" autocapitalize="off" autocomplete="off"></label>
    <p id="import-error" class="error" role="alert"></p>
    <div class="row"><button type="submit" class="button primary">Open this text</button>${button('choose-file', 'Choose a file')}</div>
    <input type="file" id="file" multiple hidden>
  </form>
</dialog>`;

const tableDialog = html`<dialog id="table-dialog" class="card" aria-labelledby="table-dialog-heading" closedby="any">
  ${dialogHeader('table-dialog-heading', 'Rule table')}
  <form id="table-form">
    <p id="table-wanted" class="banner" hidden></p>
    <p class="muted">The text of a Golly rule file, with @TABLE or @TREE, and perhaps @COLORS. You can also drop the file anywhere on the page.</p>
    <textarea id="table" class="code" rows="12" aria-label="Rule text" placeholder="@RULE Spread&#10;@TABLE&#10;n_states:3&#10;neighborhood:vonNeumann&#10;symmetries:rotate4&#10;0,1,0,0,0,1&#10;1,0,0,0,0,2" spellcheck="false" autocapitalize="off" autofocus required></textarea>
    <p id="table-error" class="error" role="alert"></p>
    <div class="row"><button type="submit" class="button primary">Use this rule</button>${button('choose-table', 'Choose a file')}</div>
  </form>
</dialog>`;

const picking = html`<dialog id="picking" class="card" aria-labelledby="picking-heading" closedby="any">
  ${dialogHeader('picking-heading', 'Choose a pattern')}
  <form id="pick-form">
    <p id="pick-count" class="muted"></p>
    <select id="pick" aria-label="Pattern to open" autofocus></select>
    <div class="row"><button type="submit" class="button primary">Open this pattern</button></div>
  </form>
</dialog>`;

function catalogue(precomputed: Precomputed): Markup {
  const patterns = listPatterns(precomputed, {});
  const kinds = Object.entries(KIND_NAMES).filter(([kind]) => patterns.some((pattern) => pattern.kind === kind));
  return html`<dialog id="catalogue" class="card" aria-labelledby="catalogue-heading" closedby="any">
  ${dialogHeader('catalogue-heading', 'Catalogue')}
  <div class="filters">
    <input id="search" type="search" aria-label="Search the catalogue" placeholder="Name, kind, period, person" autofocus>
    <select id="kinds" aria-label="Kind of pattern">
      <option value="">All kinds</option>${kinds.map(([kind, name]) => html`<option value="${kind}">${name}</option>`)}
    </select>
  </div>
  <div class="matches">
    <p id="matches" class="muted" role="status"></p>
    ${toggle('places', 'Add to this world', 'Off, the pattern opens by itself')}
  </div>
  <ul class="gallery">
    ${patterns.map(
      (pattern) => html`<li data-name="${pattern.name}" data-kind="${pattern.kind}">
      <button type="button" title="${pattern.description}">
        <img src="/pictures/patterns/${pattern.name}.svg" alt="" loading="lazy" width="120" height="90">
        <b>${pattern.title}</b> <small>${captionOf(pattern)}</small>
      </button></li>`,
    )}
  </ul>
</dialog>`;
}

export function playgroundPage(precomputed: Precomputed): Page {
  return {
    path: '/',
    bundle: 'playground',
    language: 'en',
    title: 'Panal: cellular automata behind a URL',
    description: "Draw, run and share Conway's Life, a bee colony on hexagons, and any Life-like rule.",
    hasPlayers: true,
    content: html`<div class="workspace">
        <div class="first-screen">${introduction}${viewer}</div>
        <div class="side">${ruleAndCells}${population}</div>
        ${analysis}${sharing}
      </div>
      ${collisions}${census}
      <div id="notice" class="notice" hidden><p role="alert"></p>${button('dismiss', 'Dismiss')}</div>
      ${catalogue(precomputed)}${importing}${tableDialog}${picking}`,
  };
}
