// Patterns that are pasted, dropped or chosen from the disk.

import { Budget } from '../../engine/budget.ts';
import { decodeFile } from '../../engine/formats/decode.ts';
import { findTitle } from '../../engine/formats/notes.ts';
import { isRuleFile, splitPatterns } from '../../engine/formats/read.ts';
import { LIMITS, pastLimit } from '../../engine/limits.ts';
import { grouped } from '../../engine/prose.ts';
import type { RuleTable } from '../../engine/rules/rule.ts';
import { messageInPage } from '../loading.ts';
import { closeDialogs, find, isTextField, make } from '../site/dom.ts';
import { ruleNamedIn } from './named-rule.ts';
import { notify, withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import type { TableDialog } from './table-dialog.ts';
import type { TableShelf } from './table-shelf.ts';

/** The title inside a file is often its name on disk. */
const EXTENSION = /\.(rle|cells|life?|mc)$/i;

/** An unknown rule that looks like this may be a table. Any other is a mistake in a notation. */
const TABLE_NAME = /^\w[\w.+-]{0,99}$/;

const FILE_LIMITS = { ...LIMITS, bodyBytes: 8 * LIMITS.bodyBytes };

/** Pasted text, or a file's. */
interface Arrival {
  readonly text: string;
  readonly title?: string;
  /** Which of the text's patterns is meant, from 1. */
  readonly pick?: number;
}

export function setUpImporting(playground: Playground, shelf: TableShelf, tables: TableDialog): void {
  const dialog = find<HTMLDialogElement>('#importing');
  const [picker, pasted] = [find<HTMLInputElement>('#file'), find<HTMLTextAreaElement>('#pasted')];
  const marks = find<HTMLInputElement>('#marks');

  const showDialog = (): void => {
    find('#import-error').textContent = marks.value = '';
    dialog.showModal();
  };
  const finish = (): void => {
    closeDialogs();
    playground.revealPlayer();
  };

  const openPattern = async (arrival: Arrival): Promise<void> => {
    const { text, title, pick } = arrival;
    // Golly keeps a table in one file, and its patterns in others.
    const table = shelf.isEmpty ? undefined : shelf.find(ruleNamedIn(text, pick) ?? '')?.source?.text;
    const choices = { pick: pick?.toString(), marks: (dialog.open && marks.value) || undefined, table };
    try {
      await playground.open({ start: 'custom', title, ...choices }, text);
      finish();
    } catch (refusal) {
      const { message } = refusal as Error;
      const several = pick ? [] : patternsIn(text);
      const missing = message.includes('Unknown rule') ? ruleNamedIn(text, pick) : undefined;
      if (several.length > 1) {
        const arrivals = several.map((part, index) => ({ text, title: titleIn(part), pick: index + 1 }));
        return offerChoice('The file holds', arrivals, openPattern);
      }
      if (missing && TABLE_NAME.test(missing)) return tables.askFor(missing, () => openPattern(arrival));
      // Only the dialog has a field for the marks.
      if (/\bmarks\b/.test(message)) {
        pasted.value = text;
        if (!dialog.open) showDialog();
      }
      throw refusal;
    }
  };

  const open = async (sources: ReadonlyArray<File | string>): Promise<void> => {
    try {
      const patterns: Arrival[] = [];
      const newTables: RuleTable[] = [];
      for (const arrival of await Promise.all(sources.map(arrivalOf))) {
        if (isRuleFile(arrival.text)) newTables.push(shelf.addText(arrival.text));
        else patterns.push(arrival);
      }
      if (patterns.length > 1) offerChoice('These files hold', patterns, openPattern);
      else if (patterns.length === 1) await openPattern(patterns[0]);
      else await tables.use(newTables).then(finish);
    } catch (error) {
      const line = document.querySelector('dialog[open] .error');
      if (line) line.textContent = messageInPage(error);
      else notify(error as Error);
    }
  };

  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = isTextField(event.target) ? undefined : data?.getData('text/plain');
    const sources = data?.files.length ? [...data.files] : text ? [text] : [];
    if (sources.length === 0) return;
    event.preventDefault();
    open(sources);
  };

  find('#import').onclick = showDialog;
  find('#import-form').onsubmit = (event): void => {
    event.preventDefault();
    open([pasted.value]);
  };
  for (const id of ['#choose-file', '#choose-table']) find(id).onclick = (): void => picker.click();
  picker.onchange = (): void => {
    if (picker.files?.length) open([...picker.files]);
    // Or choosing the same file again would be no change.
    picker.value = '';
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}

function offerChoice(holder: string, arrivals: readonly Arrival[], open: (arrival: Arrival) => Promise<void>): void {
  const list = find<HTMLSelectElement>('#pick');
  list.replaceChildren();
  for (const [index, { title = 'Untitled' }] of arrivals.entries()) {
    list.append(make('option', { textContent: `${index + 1}. ${title}` }));
  }
  find('#pick-count').textContent = `${holder} ${grouped(arrivals.length)} patterns.`;
  find('#pick-form').onsubmit = withNotice(() => open(arrivals[list.selectedIndex]));
  closeDialogs();
  find<HTMLDialogElement>('#picking').showModal();
}

async function arrivalOf(source: File | string): Promise<Arrival> {
  if (typeof source === 'string') return { text: source, title: titleIn(source) };
  const text = await textOf(source);
  return { text, title: titleIn(text) ?? source.name.replace(/(\.\w+)?(\.gz)?$/i, '') };
}

function titleIn(text: string): string | undefined {
  return findTitle(text)?.replace(EXTENSION, '');
}

/** Gives no patterns if the text is in no known format. */
function patternsIn(text: string): string[] {
  try {
    return splitPatterns(text, new Budget(FILE_LIMITS));
  } catch {
    return [];
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size <= FILE_LIMITS.bodyBytes)
    return decodeFile(new Uint8Array(await file.arrayBuffer()), new Budget(FILE_LIMITS));
  throw pastLimit(FILE_LIMITS, 'bodyBytes', `The file has ${grouped(file.size)} bytes`, 'Use the panal command.');
}
