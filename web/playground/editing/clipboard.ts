// Cut, copy and paste, as RLE on the system's clipboard, so that cells go to and from Golly and forums.

import { isTextField } from '../../site/dom.ts';
import { notify } from '../notice.ts';
import type { SelectTool } from './select-tool.ts';

export class Clipboard {
  /** What was last copied here. It stands in where a browser keeps its clipboard from the page. */
  private copied: string | undefined;

  constructor(private readonly tool: SelectTool) {
    for (const type of ['copy', 'cut'] as const) addEventListener(type, (event) => this.onCopy(event));
    // Before the listener that opens what is pasted as a new world.
    addEventListener('paste', (event) => this.onPaste(event), { capture: true });
  }

  async copy(): Promise<void> {
    const text = this.takeText();
    const refusal = 'The browser did not let this be copied to other programs. It can still be pasted here.';
    try {
      if (text) await navigator.clipboard.writeText(text);
    } catch {
      notify(refusal);
    }
  }

  async cut(): Promise<void> {
    await Promise.all([this.copy(), this.tool.editor.remove()]);
  }

  async paste(): Promise<void> {
    const text = (await navigator.clipboard?.readText().catch(() => undefined)) ?? this.copied;
    if (!text) throw new Error('There is nothing that the page may paste. Copy a pattern, and press Ctrl+V.');
    this.float(text);
  }

  private takeText(): string | undefined {
    const { piece, world } = this.tool.editor;
    if (piece) this.copied = world.format(piece.cells);
    return piece && this.copied;
  }

  private float(text: string): void {
    const { world } = this.tool.editor;
    this.tool.float(world.parse(text), world.foreignRuleIn(text));
  }

  private onCopy(event: ClipboardEvent): void {
    if (isForText(event) || String(getSelection()) !== '') return;
    const text = this.takeText();
    if (!text) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut') this.tool.editor.remove().catch(notify);
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    // Windows changes the ends of lines on the way.
    const isOurs = text?.replaceAll('\r', '') === this.copied;
    if (!text || isForText(event) || !(this.tool.isChosen || isOurs)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    try {
      this.float(text);
    } catch (error) {
      notify(error as Error);
    }
  }
}

function isForText({ target }: Event): boolean {
  return isTextField(target) || document.querySelector('dialog[open]') !== null;
}
