// Patterns that are pasted, dropped or chosen from the disk.

import { Budget } from '../../engine/budget.ts';
import { decodeFile } from '../../engine/formats/decode.ts';
import { findTitle } from '../../engine/formats/notes.ts';
import { isRuleFile, splitPatterns } from '../../engine/formats/read.ts';
import { LIMITS, pastLimit } from '../../engine/limits.ts';
import { grouped } from '../../engine/prose.ts';
import { find, isTextField, make } from '../site/dom.ts';
import { notify, withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import type { TableOpener } from './table-dialog.ts';

/** Many a file is named inside as it is on disk. */
const EXTENSION = /\.(rle|cells|life?|mc)$/i;

const FILE_LIMITS = { ...LIMITS, bodyBytes: 8 * LIMITS.bodyBytes };

export function setUpImporting(playground: Playground, openTable: TableOpener): void {
  const dialog = find<HTMLDialogElement>('#importing');
  const [picker, pasted] = [find<HTMLInputElement>('#file'), find<HTMLTextAreaElement>('#pasted')];
  const marks = find<HTMLInputElement>('#marks');

  const showDialog = (): void => {
    find('#import-error').textContent = marks.value = '';
    dialog.showModal();
  };

  const show = async (text: string, title?: string, pick?: string): Promise<void> => {
    const state = { start: 'custom', title, pick, marks: (dialog.open && marks.value) || undefined };
    const { table } = playground.start;
    if (isRuleFile(text)) await openTable(text);
    else {
      // Golly keeps a table in one file and its patterns in others, so this may need the one that is open.
      await playground.open(state, text).catch((refusal) => {
        if (!table || refusal.code !== 'bad-rule' || text.includes('@RULE')) throw refusal;
        return playground.open({ ...state, table }, text).catch(() => Promise.reject(refusal));
      });
    }
    for (const shown of document.querySelectorAll('dialog')) shown.close();
    playground.revealPlayer();
  };

  const open = async (source: File | string): Promise<void> => {
    let text = '';
    try {
      text = typeof source === 'string' ? source : await textOf(source);
      const fileName = typeof source === 'string' ? undefined : source.name.replace(/(\.\w+)?(\.gz)?$/i, '');
      await show(text, titleIn(text) ?? fileName).catch((refusal) => {
        const titles = patternsIn(text).map(titleIn);
        if (titles.length < 2) throw refusal;
        offerChoice(titles, (pick) => show(text, titles[pick - 1] ?? fileName, String(pick)));
      });
    } catch (error) {
      const { message } = error as Error;
      // Only the dialog has a field for the marks.
      if (/\bmarks\b/.test(message)) {
        pasted.value = text;
        if (!dialog.open) showDialog();
      }
      if (dialog.open) find('#import-error').textContent = message;
      else notify(error as Error);
    }
  };

  const receive = (event: Event, data: DataTransfer | null): void => {
    const source = data?.files[0] ?? (isTextField(event.target) ? undefined : data?.getData('text/plain'));
    if (!source) return;
    event.preventDefault();
    open(source);
  };

  find('#import').onclick = showDialog;
  find('#import-form').onsubmit = (event): void => {
    event.preventDefault();
    open(pasted.value);
  };
  find('#choose-file').onclick = (): void => picker.click();
  picker.onchange = (): void => {
    if (picker.files?.[0]) open(picker.files[0]);
    // Or choosing the same file again would be no change.
    picker.value = '';
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}

/** @param open Is given the chosen pattern's number, from 1. */
function offerChoice(titles: ReadonlyArray<string | undefined>, open: (pick: number) => Promise<void>): void {
  const list = find<HTMLSelectElement>('#pick');
  list.replaceChildren();
  for (const [index, title = 'Untitled'] of titles.entries()) {
    list.append(make('option', { textContent: `${index + 1}. ${title}` }));
  }
  find('#pick-count').textContent = `The file holds ${grouped(titles.length)} patterns.`;
  find('#pick-form').onsubmit = withNotice(() => open(list.selectedIndex + 1));
  find<HTMLDialogElement>('#importing').close();
  find<HTMLDialogElement>('#picking').showModal();
}

function titleIn(text: string): string | undefined {
  return findTitle(text)?.replace(EXTENSION, '');
}

/** None if the text is in no known format. */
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
