import { type Body, type Format, MEDIA_TYPES } from '../../engine/answers/query.ts';
import { make } from '../site/dom.ts';

/** Long enough for any browser to have begun saving. */
const BLOB_MILLISECONDS = 60_000;

/** Gives the user a file. */
export function save(body: Body, name: string, format: Format): void {
  const href = URL.createObjectURL(new Blob([body], { type: MEDIA_TYPES[format] }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_MILLISECONDS);
}
