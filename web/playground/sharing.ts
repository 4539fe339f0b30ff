// What is on screen, as a command, a snippet or a file.

import { LOOK_PARAMETERS, PLAYER_PARAMETERS, START_PARAMETERS } from '../../engine/answers/parameters.ts';
import type { Format } from '../../engine/answers/query.ts';
import type { Snippets } from '../../engine/answers/schemas.ts';
import { snippetsOf } from '../../engine/answers/snippets.ts';
import { FASTEST_GIF } from '../../engine/pictures/picture.ts';
import { isInlineMacrocell } from '../../engine/starts/inline-macrocell.ts';
import { queryOf } from '../../engine/starts/link.ts';
import { parametersOf, picked, type Settings, START_SETTINGS } from '../player/settings.ts';
import { fitsInLink } from './address.ts';
import type { ApiRequest } from './local-api.ts';

export type FileFormat = 'rle' | 'mc' | 'png' | 'gif';

const GIF_FRAMES = 60;
/** These settings go with a file, which may be the one that was opened before the rule was changed. */
const FILE_SETTINGS = ['rule', 'at', 'update', 'background'] as const;

/** Of a title, only the letters and digits that are safe in any shell and on any disk. */
export function fileNameOf(title: string, generation: number, format: Format): string {
  const parts = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? ['pattern'];
  return `${[...parts, ...(generation > 0 ? [generation] : [])].join('-')}.${format}`;
}

/** The file that stands for a start which is too large for a link. */
export function startFormatOf({ start = '' }: Settings): FileFormat {
  return isInlineMacrocell(start) ? 'mc' : 'rle';
}

/** A rule may have `*`, a URL `?` and `&`, and a table anything. */
function shellQuoted(argument: string): string {
  return /^[\w:/.,-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}

/** A curl line that prints the population on screen. A pattern too large for a URL is sent as its file. */
export function curlOf(origin: string, settings: Settings, title: string): string {
  const isSent = !fitsInLink(settings);
  const query = queryOf(picked(settings, isSent ? FILE_SETTINGS : START_PARAMETERS));
  const url = `${origin}/v1/${isSent ? 'custom' : settings.start}/${settings.generation ?? 0}.txt${query}`;
  const body = isSent ? `--data-binary @${fileNameOf(title, 0, startFormatOf(settings))} ` : '';
  return `curl ${body}${shellQuoted(url)}`;
}

/** The same count on the user's own machine, where work has no limit. */
export function panalCommandOf(settings: Settings, title: string): string {
  const isFile = !fitsInLink(settings);
  const options = Object.entries(picked(settings, isFile ? FILE_SETTINGS : START_PARAMETERS));
  const operands = [isFile ? fileNameOf(title, 0, startFormatOf(settings)) : settings.start, settings.generation ?? 0];
  return ['panal', ...operands, ...options.map(([name, value]) => `--${name} ${shellQuoted(value)}`)].join(' ');
}

/** Settings, with those that only a picture takes. */
export type PictureSettings = Settings & { readonly fit?: string; readonly width?: string };

/** What a player shows, besides its settings. */
export interface OnScreen {
  readonly appearance: Settings;
  /** In pixels. */
  readonly width: number;
  /** Whether it follows the pattern, and has all of it in view. */
  readonly showsAll: boolean;
}

/** The part of the pattern that is on screen. Where that is all of it, a picture finds its own frame, with room to grow. */
export function framedAs(settings: Settings, { appearance, showsAll }: OnScreen): PictureSettings {
  // A view leans on a honeycomb, where a player shows all that lies around it.
  return showsAll ? settings : { ...settings, view: appearance.view, fit: 'fill' };
}

/** A file's picture looks as the player does. A still is the player's size too. */
export function downloadSettings(settings: Settings, screen: OnScreen, format: FileFormat): PictureSettings {
  const { appearance } = screen;
  const looking = { ...settings, ...picked(appearance, ['theme', 'bg', 'grid']) };
  // In long steps, a ship would soon fly far enough to make the rest a speck.
  if (screen.showsAll && format === 'gif') return { ...looking, fit: settings.generation && settings.step && 'core' };
  const { cell } = appearance;
  return { ...framedAs(looking, { ...screen, showsAll: false }), cell, width: cell ? undefined : String(screen.width) };
}

/** A look is spelt as whoever wrote the link spelt it, perhaps with a `#` or a space that a URL cannot hold. */
function tidied(settings: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).map(([name, text]) => [name, text.replace(/[\s#+]/g, '')]));
}

function lookOf({ fit, width, ...settings }: PictureSettings): Record<string, string> {
  return { ...picked(settings, LOOK_PARAMETERS), ...(fit && { fit }), ...(width && { width }) };
}

/** The Markdown is an animation of generation 0, or a picture of any later one. */
export function snippetsFor(origin: string, settings: PictureSettings, title: string): Snippets {
  const { start = 'b', generation } = settings;
  const parameters = { ...tidied(picked(settings, PLAYER_PARAMETERS)), ...picked(settings, START_PARAMETERS) };
  const picture = {
    start: generation ? `${start}/${generation}` : start,
    parameters: { ...picked(settings, START_PARAMETERS), ...tidied(lookOf(settings)) },
  };
  return { ...snippetsOf(origin, { start, parameters }, title), markdown: snippetsOf(origin, picture, title).markdown };
}

/** A GIF of generation 0 finds its own loop. A later one runs on from there. */
export function requestFor(settings: PictureSettings, format: FileFormat): ApiRequest {
  const { generation = 0, step = 1, fps } = parametersOf(picked(settings, ['generation', 'step', 'fps']));
  const start = picked(settings, START_SETTINGS);
  if (format === 'rle' || format === 'mc') return { settings: start, path: [String(generation)], format };

  const picture = { ...start, ...lookOf(settings) };
  if (format === 'png') return { settings: picture, path: [String(generation)], format };
  const animation = fps ? { ...picture, fps: String(Math.min(fps, FASTEST_GIF)) } : picture;
  if (generation === 0) return { settings: animation, path: [], format };
  const range = `${generation}-${generation + (GIF_FRAMES - 1) * step}`;
  return { settings: { ...animation, ...picked(settings, ['step']) }, path: [range], format };
}
