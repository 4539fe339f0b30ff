import { messageInPage } from '../loading.ts';
import { find } from '../site/dom.ts';

/** Says why something was refused, until it is dismissed. Without a reason, it dismisses. */
export function notify(reason?: Error | string): void {
  find('#notice').hidden = !reason;
  find('#notice p').textContent = reason instanceof Error ? messageInPage(reason) : (reason ?? '');
}

export function setUpNotice(): void {
  find('#dismiss').addEventListener('click', () => notify());
  // A modal dialog covers and disables all that is outside it, so the notice moves in.
  const follow = new MutationObserver(() =>
    (document.querySelector('dialog[open]') ?? find('main')).append(find('#notice')),
  );
  for (const dialog of document.querySelectorAll('dialog')) follow.observe(dialog, { attributeFilter: ['open'] });
}

/** An event handler whose failure is told to the user. */
export function withNotice<E extends Event>(action: (event: E) => unknown): (event: E) => Promise<void> {
  return async (event) => {
    if (event.type === 'submit') event.preventDefault();
    try {
      await action(event);
    } catch (error) {
      notify(error as Error);
    }
  };
}
