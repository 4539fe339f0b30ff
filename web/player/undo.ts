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

  /** Travels to the nearest state that is wanted, which may be the present one. Undefined if there is none. */
  seek(isWanted: (state: State) => boolean, present: State): State | undefined {
    const stepsTo = (stack: State[]): number => [present, ...stack.toReversed()].findIndex(isWanted) + 1 || Infinity;
    const [back, forward] = [stepsTo(this.stacks.undo), stepsTo(this.stacks.redo)];
    if (Math.min(back, forward) === Infinity) return undefined;
    const direction = back <= forward ? 'undo' : 'redo';
    let state = present;
    while (!isWanted(state)) {
      const next = this.next(direction) as State;
      this.travel(direction, state);
      state = next;
    }
    return state;
  }

  /** Trades the present state for the next. */
  travel(direction: 'undo' | 'redo', present: State): void {
    const other = direction === 'undo' ? 'redo' : 'undo';
    this.stacks[direction] = this.stacks[direction].slice(0, -1);
    this.stacks[other] = [...this.stacks[other], present];
  }
}
