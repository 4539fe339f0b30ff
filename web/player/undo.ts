const DEPTH = 200;

export class UndoStack<State> {
  stacks: Record<'undo' | 'redo', State[]> = { undo: [], redo: [] };

  /** The state before or after the present one. */
  next(direction: 'undo' | 'redo'): State | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Notes the state that a change is about to replace. */
  record(state: State): void {
    this.stacks.undo = [...this.stacks.undo.slice(1 - DEPTH), state];
    this.stacks.redo = [];
  }

  /** Trades the present state for the next. */
  travel(direction: 'undo' | 'redo', present: State): void {
    const other = direction === 'undo' ? 'redo' : 'undo';
    this.stacks[direction] = this.stacks[direction].slice(0, -1);
    this.stacks[other] = [...this.stacks[other], present];
  }
}
