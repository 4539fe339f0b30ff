// An element's attributes and text: what the page has changed in them, and what the player writes back.

import { PanalError } from '../../engine/errors.ts';
import { didYouMean, quoted } from '../../engine/prose.ts';
import { ALL_SETTINGS, type SettingName, type Settings } from './settings.ts';

/** What the page has set since the player last looked. */
export interface Changes {
  /** An attribute that was removed is here as undefined. */
  readonly set: Settings;
  /** The attributes that were set, and had another value before. */
  readonly changed: readonly SettingName[];
  /** Undefined if it was not touched. */
  readonly text?: string;
}

/** The attributes of any element that have no property of their name, and those that frameworks add. */
const COMMON_ATTRIBUTE = /^(class|is|key|ref|tabindex|accesskey|contenteditable|exportparts|item\w+)$|[^a-z]/;

/** How a value from a script is written as an attribute. Undefined for none. */
export function attributeText(name: string, value: unknown): string | undefined {
  // Grid lines may be on by default, so only "0" turns them off.
  if (value === false) return name === 'grid' ? '0' : undefined;
  return value === true ? '' : value?.toString();
}

export class Attributes {
  private readonly observer = new MutationObserver(() => this.noteText());
  /** Undefined until the player first looks, when everything is new to it. */
  private pending: { set: Record<string, string | undefined>; changed: SettingName[]; hasText?: boolean } | undefined;
  private isWriting = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.observer.observe(element, { childList: true, characterData: true, subtree: true });
  }

  read(): Settings {
    return Object.fromEntries(ALL_SETTINGS.map((name) => [name, this.valueOf(name)]));
  }

  /** An attribute that is nearly a setting, or any unknown one where nothing says what to show. */
  mistake(): Error | undefined {
    const { element } = this;
    const isEmpty = !element.hasAttribute('start') && element.textContent.trim() === '';
    for (const name of element.getAttributeNames()) {
      if (name in element || COMMON_ATTRIBUTE.test(name)) continue;
      const guess = didYouMean(name, ALL_SETTINGS);
      const remedy = guess || ' Name a pattern in start, or put the text of its file inside the element.';
      if (guess || isEmpty) return new PanalError('unknown-parameter', `Unknown attribute ${quoted(name)}.${remedy}`);
    }
    return undefined;
  }

  /** Sets or removes the named attributes, which does not count as a change by the page. */
  write(settings: Settings, names: readonly SettingName[]): void {
    this.isWriting = true;
    for (const name of names) {
      const text = settings[name];
      if (text === undefined) this.element.removeAttribute(name);
      else if (text !== this.valueOf(name)) this.element.setAttribute(name, text);
    }
    this.isWriting = false;
  }

  noteAttribute(name: SettingName, isChanged: boolean): void {
    if (this.isWriting) return;
    if (this.pending) this.pending.set[name] = this.valueOf(name);
    if (isChanged) this.pending?.changed.push(name);
    this.onChange();
  }

  /** Undefined if there are none. */
  takeChanges(): Changes | undefined {
    // The observer would only tell of new text after the method that the page calls next.
    const hasRecords = this.observer.takeRecords().length > 0;
    const { set, changed, hasText } = this.pending ?? { set: this.read(), changed: ALL_SETTINGS, hasText: true };
    this.pending = { set: {}, changed: [] };
    const text = hasText || hasRecords ? this.element.textContent : undefined;
    return text === undefined && Object.keys(set).length === 0 ? undefined : { set, changed, text };
  }

  private noteText(): void {
    if (this.pending) this.pending.hasText = true;
    this.onChange();
  }

  private valueOf(name: SettingName): string | undefined {
    const text = this.element.getAttribute(name) ?? undefined;
    // HTML allows `controls="controls"` for `controls`.
    return text === name && name !== 'start' ? '' : text;
  }
}
