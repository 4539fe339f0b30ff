// Which cells a player is asked to show. The page says so with attributes or text, and `load` and
// drawing say so too. Whoever spoke last is followed.

import { parseRule } from '../../engine/rules/notations.ts';
import { alternates } from '../../engine/rules/rule.ts';
import { FILE_PARAMETERS, SOUP_PARAMETERS } from '../../engine/starts/start.ts';
import { isSame, picked, type SettingName, type Settings, START_SETTINGS, without } from './settings.ts';

export const SOURCE_SETTINGS: readonly SettingName[] = [...START_SETTINGS, 'generation'];

export interface Source {
  /** What the page or `load` gave, before any drawing. */
  readonly given: Settings;
  readonly isLoaded: boolean;
  /** The start after any drawing, which is what the attributes say. */
  readonly current: Settings;
  /** The element's text. It stands for the start if `current` names none. */
  readonly text: string;
}

export const NO_SOURCE: Source = { given: {}, isLoaded: false, current: {}, text: '' };

/**
 * The source after the page has set attributes or text. A new pattern does not inherit the place or
 * the rule that a drawing of the last one wrote.
 *
 * @param newText Undefined if the text has not been touched.
 */
export function afterChanges(source: Source, changes: Settings, newText?: string): Source {
  const text = newText ?? source.text;
  const kept = source.isLoaded
    ? without(source.given, ['start', 'background', ...FILE_PARAMETERS, ...SOUP_PARAMETERS])
    : source.given;
  const given = picked({ ...kept, ...changes }, SOURCE_SETTINGS);
  const hasNewStart = 'start' in changes && changes.start !== source.current.start;
  // Beside a start of the page's own, text is only what a browser without scripts shows.
  const hasNewText = newText !== undefined && !given.start && (text.trim() !== '' || !source.current.start);
  if (hasNewStart || hasNewText) return { given, isLoaded: false, current: given, text };

  const changed = (settings: Settings): Settings => picked({ ...settings, ...changes }, SOURCE_SETTINGS);
  return {
    ...source,
    given: changed(source.given),
    current: withoutStaleBackground(changed(source.current), changes),
    text,
  };
}

/** A drawing at an odd generation writes its background, which a new rule can only take over if it alternates too. */
function withoutStaleBackground(settings: Settings, changes: Settings): Settings {
  if (!('rule' in changes) || 'background' in changes) return settings;
  try {
    if (alternates(parseRule(settings.rule ?? 'life'))) return settings;
  } catch {
    // The rule names a table, or is a mistake that the player goes on to explain.
  }
  return without(settings, ['background']);
}

export function hasSameCells(a: Source, b: Source): boolean {
  return isSame(a.current, b.current, START_SETTINGS) && (Boolean(a.current.start?.trim()) || a.text === b.text);
}
