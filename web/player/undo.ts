const DEPTH = 200;

export class UndoStack<State> {
  private readonly stacks: Record<'undo' | 'redo', State[]> = { undo: [], redo: [] };

  can(direction: 'undo' | 'redo'): boolean {
    return this.stacks[direction].length > 0;
  }

  /** Notes the state that a change is about to replace. */
  record(state: State): void {
    this.stacks.undo = [...this.stacks.undo.slice(1 - DEPTH), state];
    this.stacks.redo = [];
  }

  /** Trades the present state for the one before or after it, if there is one. */
  travel(direction: 'undo' | 'redo', present: State): State | undefined {
    const state = this.stacks[direction].pop();
    if (state) this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(present);
    return state;
  }
}
