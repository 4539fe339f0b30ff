import { html } from 'hono/html';
import { CHECK_PATHS, type Language, type Page } from '../site/shell.ts';
import { TEXTS } from './text.ts';

const SOUP = 'random/0-4/matrix.txt?seed=3&percent=40';
/** What a program with each mistake would print. */
const EXAMPLES = {
  right: `${SOUP}&rule=life:T14,12`,
  inPlace: `${SOUP}&rule=life:P14,12&update=inplace`,
  rule: `${SOUP}&rule=B3/S234:P14,12`,
  bees: 'bees/0-20.txt?rule=B234/S234H',
};

/** @param ask Gives the service's answer to what follows `/v1/`. */
export function checkPage(language: Language, ask: (address: string) => string): Page {
  const words = TEXTS[language];
  const other = language === 'en' ? 'es' : 'en';
  const examples = Object.entries(EXAMPLES).map(([name, address]) => {
    const [kind, printed] =
      name === 'bees'
        ? ['counts', ask(address)]
        : ['boards', ask(address).replace(/\d/g, (cell) => '.#'[Number(cell)])];
    return html`<button type="button" class="button" data-kind="${kind}" data-printed="${printed}">${words.examples[name as keyof typeof EXAMPLES]}</button>`;
  });
  const plain = html`autocomplete="off" autocapitalize="off" spellcheck="false"`;
  return {
    path: CHECK_PATHS[language],
    bundle: 'check',
    language,
    title: `${words.title} · Panal`,
    description: words.text,
    head: html`<link rel="alternate" hreflang="${other}" href="${CHECK_PATHS[other]}">`,
    content: html`<div class="opening">
      <div><h1>${words.title}</h1><p>${words.text}</p></div>
      <a class="button" href="${CHECK_PATHS[other]}" lang="${other}" hreflang="${other}">${TEXTS[other].language}</a>
    </div>
    <div class="desk">
      <form class="card">
        <label>${words.printed}<textarea name="printed" rows="12" wrap="off" placeholder="${words.placeholder}" ${plain}></textarea></label>
        <fieldset class="row">
          <legend>${words.kind}</legend>
          <label><input type="radio" name="kind" value="boards" checked>${words.boards}</label>
          <label><input type="radio" name="kind" value="counts">${words.counts}</label>
          <button class="button primary">${words.submit}</button>
        </fieldset>
        <div class="settings">
          <label>${words.rule}<input name="rule" placeholder="${words.guessed}" ${plain}></label>
          <label id="for-boards">${words.marks}<input name="marks" placeholder="${words.guessed}" ${plain}></label>
          <label id="for-counts" hidden>${words.start}<input name="start" value="bees" ${plain}></label>
        </div>
        <div class="row"><span class="muted">${words.tryOne}</span>${examples}</div>
      </form>
      <section class="card" id="result" data-state="empty">
        <div id="verdict" role="status">
          ${Object.entries(words.states).map(([state, title]) => html`<h2 class="${state}">${title}</h2>`)}
          <p id="summary"></p>
        </div>
        <figure hidden><img id="picture" alt="${words.picture}"><figcaption class="muted">${words.legend}</figcaption></figure>
        <details id="betterStart" open hidden><summary>${words.betterStart}</summary><pre tabindex="0"></pre></details>
        <details id="firstBoard" open hidden><summary>${words.firstBoard}</summary><pre tabindex="0"></pre></details>
        <p class="muted">${words.terminal}: <code>./my-life | panal check</code></p>
      </section>
    </div>`,
  };
}
