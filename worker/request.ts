// Reading a request: its method, its URL and what it accepts.

import { PanalError } from '../engine/errors.ts';
import { LIMITS, pastLimit } from '../engine/limits.ts';
import { grouped } from '../engine/prose.ts';
import type { AppContext } from './environment.ts';

export function checkUrl(c: AppContext): void {
  const { length } = c.req.url;
  if (length <= LIMITS.urlBytes) return;
  throw pastLimit(
    LIMITS,
    'urlBytes',
    `The URL has ${grouped(length)} bytes`,
    'POST the pattern to /v1/custom instead.',
  );
}

/** A refusal that knows what `Allow` should say. */
export class WrongMethod extends PanalError {
  constructor(
    readonly allowed: string,
    message: string,
  ) {
    super('wrong-method', message);
  }
}

/** @param body What a POST carries. */
export function requireMethod(c: AppContext, wanted: 'GET' | 'POST', body = 'The start "custom"'): void {
  const { method } = c.req;
  if ((method === 'HEAD' ? 'GET' : method) === wanted) return;
  throw wanted === 'POST'
    ? new WrongMethod(
        'POST, OPTIONS',
        `${body} is the body of a POST, not a ${method}. Send a file with curl --data-binary @file.`,
      )
    : new WrongMethod(
        'GET, HEAD, OPTIONS',
        `This route takes GET, not ${method}. To send a pattern, POST it to /v1/custom.`,
      );
}

/** Is this an `<img>`, or a proxy for one? A browser that opens a page accepts images too, but names HTML first. */
export function isForImage(c: AppContext): boolean {
  return c.req.header('Accept')?.startsWith('image/') === true;
}

export function isPicturePath(path: string): boolean {
  return /(\.(svg|png|gif)|\/(chart|strip))$/i.test(path);
}

/** For a route that gives no picture. An `<img>` would show nothing of its answer, but does show a refusal. */
export function refuseImage(c: AppContext): void {
  if (!isForImage(c)) return;
  const remedy = 'A picture ends in .svg, .png or .gif, as in /v1/glider.gif and /v1/glider/4.png.';
  const frame = c.req.path.startsWith('/embed/') ? ' A player goes in an <iframe>.' : '';
  throw new PanalError('unknown-format', `This address gives no image. ${remedy}${frame}`);
}

/** `0-150.txt` as `0-150` and `txt`. A format begins with a letter, which `1.5e3` does not. */
export function splitFormat(path: string): [path: string, format?: string] {
  const match = /\.([a-z][a-z\d]*)$/i.exec(path);
  return match ? [path.slice(0, match.index), match[1]] : [path];
}

/** A URL's parameters, without parsing the whole URL again. */
export function parametersIn(url: string): Iterable<[name: string, text: string]> {
  const query = url.indexOf('?');
  return query < 0 ? [] : new URLSearchParams(url.slice(query));
}
