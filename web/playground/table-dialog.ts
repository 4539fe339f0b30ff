// A rule given as the text of a rule file, by choice or because a pattern needs it.

import { tableTextOf } from '../../engine/formats/carried-table.ts';
import { isSpellingOf } from '../../engine/formats/rule-choice.ts';
import { goesByLiveCells } from '../../engine/rules/facts.ts';
import type { RuleTable } from '../../engine/rules/rule.ts';
import { messageInPage } from '../loading.ts';
import { closeDialogs, find } from '../site/dom.ts';
import { notify } from './notice.ts';
import type { Playground } from './playground.ts';
import type { RuleChange } from './rule-change.ts';
import type { TableShelf } from './table-shelf.ts';

export class TableDialog {
  private readonly dialog = find<HTMLDialogElement>('#table-dialog');
  private readonly field = find<HTMLTextAreaElement>('#table');
  /** Whether the field has been typed in since its text was last used. */
  private hasDraft = false;
  /** A pattern that opens when the table of this name arrives. */
  private waiting: { readonly name: string; open(): Promise<void> } | undefined;

  constructor(
    private readonly playground: Playground,
    private readonly change: RuleChange,
    shelf: TableShelf,
  ) {
    playground.watchStart(() => {
      this.waiting = undefined;
      if (!goesByLiveCells(playground.rule)) shelf.add(playground.rule);
    });
    this.field.oninput = (): void => {
      this.hasDraft = true;
    };
    find('#edit-table').onclick = (): void => this.show(tableTextOf(playground.rule) ?? this.field.value, '');
    find('#table-form').onsubmit = async (event): Promise<void> => {
      event.preventDefault();
      try {
        await this.use([shelf.addText(this.field.value)]);
        this.hasDraft = false;
        this.dialog.close();
      } catch (refusal) {
        find('#table-error').textContent = messageInPage(refusal);
      }
    };
  }

  askFor(name: string, open: () => Promise<void>): void {
    this.waiting = { name, open };
    this.show('', `This pattern needs the rule table ${name}.rule, and opens as soon as that is here.`);
  }

  /** Opens the pattern that was waiting for one of the tables, or else runs the cells on screen under the first. */
  async use(tables: readonly RuleTable[]): Promise<void> {
    const { waiting, playground } = this;
    const [table] = tables;
    if (waiting && tables.some(({ name }) => isSpellingOf(name, waiting.name))) return waiting.open();
    if (waiting && this.dialog.open && !find('#table-wanted').hidden)
      throw new Error(`That table is ${table.name}, but the pattern needs ${waiting.name}.rule.`);
    const { grid, update } = playground.rule;
    try {
      await this.change.apply({ ...table, grid, update, background: 'dead' });
      if (tables.length > 1)
        notify(`${table.name} is running. For another of these tables, type its name as the rule.`);
    } catch {
      await playground.restart(() => ({ start: 'b', table: table.source?.text }));
      notify(`What was on screen cannot go on under ${table.name}, so the grid is empty. Undo brings it back.`);
    }
  }

  private show(text: string, request: string): void {
    if (!this.hasDraft) this.field.value = text;
    Object.assign(find('#table-wanted'), { textContent: request, hidden: !request });
    find('#table-error').textContent = '';
    closeDialogs();
    this.dialog.showModal();
  }
}
