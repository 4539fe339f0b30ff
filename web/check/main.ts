import type { Verdict } from '../../engine/checking/schemas.ts';
import { find } from '../site/dom.ts';
import type { Language } from '../site/shell.ts';
import { Abandoned, Thread } from '../thread.ts';
import type { CheckService } from './checker.ts';

/** Long enough for one key to follow another. */
const DEBOUNCE_MILLISECONDS = 250;

const form = find<HTMLFormElement>('form');
const result = find('#result');
const picture = find<HTMLImageElement>('#picture');
const thread = new Thread<CheckService>('checker.js');
let timer: ReturnType<typeof setTimeout> | undefined;

function field(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

async function submit(): Promise<void> {
  clearTimeout(timer);
  if (thread.isBusy) thread.end();
  const isCounts = field('kind').value === 'counts';
  find('#for-counts').hidden = !isCounts;
  find('#for-boards').hidden = isCounts;
  const printed = field('printed').value;
  if (printed.trim() === '') return show('empty');

  const given = isCounts ? ['rule'] : ['rule', 'marks'];
  try {
    const { verdict, svg } = await thread.call('check', {
      printed,
      start: isCounts ? field('start').value.trim() || 'bees' : 'custom',
      parameters: given.flatMap((name) => (field(name).value ? [[name, field(name).value] as const] : [])),
      language: document.documentElement.lang as Language,
      width: find('#summary').clientWidth,
    });
    show(verdict.right ? 'right' : 'wrong', verdict.summary, verdict, svg);
  } catch (error) {
    if (!(error instanceof Abandoned)) show('refused', (error as Error).message);
  }
}

function show(state: string, summary = '', verdict?: Verdict, svg?: string): void {
  result.dataset.state = state;
  find('#summary').textContent = summary;
  find('figure', result).hidden = !svg;
  URL.revokeObjectURL(picture.src);
  if (svg) picture.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  for (const name of ['firstBoard', 'betterStart'] as const) {
    find(`#${name}`).hidden = !verdict?.[name];
    find(`#${name} pre`).textContent = verdict?.[name]?.join('\n') ?? '';
  }
}

/** On a phone the verdict lies below the screen. */
async function submitAndReveal(): Promise<void> {
  await submit();
  find('#verdict').scrollIntoView({ block: 'nearest' });
}

form.oninput = (): void => {
  clearTimeout(timer);
  timer = setTimeout(submit, DEBOUNCE_MILLISECONDS);
};
form.onsubmit = (event): void => {
  event.preventDefault();
  submitAndReveal();
};
for (const button of form.querySelectorAll<HTMLElement>('[data-printed]')) {
  button.onclick = (): void => {
    form.reset();
    field('printed').value = button.dataset.printed ?? '';
    field('kind').value = button.dataset.kind ?? '';
    submitAndReveal();
  };
}
thread.prepare();
// A browser may have kept what was typed before a reload.
submit();
