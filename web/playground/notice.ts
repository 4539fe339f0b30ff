import { find } from '../site/dom.ts';

/** Says why something was refused, until it is dismissed. Without a reason, it dismisses. */
export function notify(reason?: Error | string): void {
  find('#notice').hidden = !reason;
  find('#notice p').textContent = reason instanceof Error ? reason.message : (reason ?? '');
}

/** An event handler whose failure is told to the user. */
export function attempting<E extends Event>(action: (event: E) => unknown): (event: E) => Promise<void> {
  return async (event) => {
    if (event.type === 'submit') event.preventDefault();
    try {
      await action(event);
    } catch (error) {
      notify(error as Error);
    }
  };
}
