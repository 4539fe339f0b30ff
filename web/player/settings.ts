// A player's state as text: its attributes, which are also what a playground link holds.

import {
  type Parameters,
  PLAYER_PARAMETERS,
  parseParameters,
  START_PARAMETERS,
} from '../../engine/answers/parameters.ts';
import type { Link } from '../../engine/starts/link.ts';
import { freshSeed, needsSeed, type StartRequest } from '../../engine/starts/start.ts';

export type SettingName = 'start' | (typeof PLAYER_PARAMETERS)[number];

export type Settings = { readonly [Name in SettingName]?: string };

/** The settings that say which cells generation 0 has, and by what rule they live. */
export const START_SETTINGS: readonly SettingName[] = ['start', ...START_PARAMETERS];
export const ALL_SETTINGS: readonly SettingName[] = ['start', ...PLAYER_PARAMETERS];
/** The settings that belong to the page around a player, and not to what it shows. */
const HOST_SETTINGS: readonly SettingName[] = ['autoplay', 'controls', 'editable', 'v'];
export const SHOWN_SETTINGS = ALL_SETTINGS.filter((name) => !HOST_SETTINGS.includes(name));

export const DEFAULT_FPS = 10;

/** The named settings that have a value. */
export function picked(settings: Settings, names: readonly SettingName[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (settings[name] === undefined ? [] : [[name, settings[name]]])));
}

export function without(settings: Settings, names: readonly SettingName[]): Record<string, string> {
  const kept = ALL_SETTINGS.filter((name) => !names.includes(name));
  return picked(settings, kept);
}

export function isSame(a: Settings, b: Settings, names: readonly SettingName[]): boolean {
  return names.every((name) => a[name] === b[name]);
}

/** Refuses a setting that is unknown or cannot be read. */
export function parametersOf({ start: _, ...settings }: Settings): Parameters {
  const pairs = Object.entries(settings).filter(([, text]) => text !== undefined);
  return parseParameters(pairs, PLAYER_PARAMETERS);
}

/** The settings that can be read, and why the first of the others cannot. */
export function readableParametersOf(settings: Settings): { parameters: Parameters; error?: Error } {
  const parameters = {};
  let error: Error | undefined;
  for (const [name, text] of Object.entries(settings)) {
    try {
      Object.assign(parameters, parametersOf({ [name]: text }));
    } catch (refusal) {
      error ??= refusal as Error;
    }
  }
  return { parameters, error };
}

/** @param file Stands for the start if the settings name none. With neither, there are no cells. */
export function requestOf(settings: Settings, file = ''): StartRequest {
  const start = settings.start?.trim() || (file.trim() ? 'custom' : 'b');
  const parameters = parametersOf(settings);
  const seed = needsSeed({ start, parameters }) ? freshSeed() : parameters.seed;
  return { start, file, parameters: { ...parameters, seed } };
}

export function settingsOf({ start, parameters }: Link): Settings {
  return { start, ...parameters };
}

/** The same look and speed, for another start. */
export function restarted(settings: Settings, link: Link): Settings {
  return { ...without(settings, START_SETTINGS), ...settingsOf(link) };
}
