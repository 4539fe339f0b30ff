import { MEDIA_TYPES } from '../engine/answers/query.ts';
import { ERROR_STATUS, PanalError } from '../engine/errors.ts';
import { drawNotice } from '../engine/pictures/notice.ts';
import type { AppContext } from './environment.ts';
import { RETRY_SECONDS } from './metered.ts';
import { noticePage, pageHeaders } from './page.ts';
import { isForImage, isPicturePath, WrongMethod } from './request.ts';
import { NO_STORE, respond } from './respond.ts';
import { BUSY_SECONDS } from './upload.ts';

const TITLES: Readonly<Record<(typeof ERROR_STATUS)[PanalError['code']], string>> = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  414: 'URI Too Long',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  503: 'Service Unavailable',
};

/** The one error handler: RFC 9457 problem JSON, or a picture or a page where one was wanted. */
export function problem(error: Error, c: AppContext): Response {
  const { code, message } = error instanceof PanalError ? error : unexpected(error, c);
  const status = ERROR_STATUS[code];
  const headers = {
    ...NO_STORE,
    ...(error instanceof WrongMethod && { Allow: error.allowed }),
    ...(status === 429 && { 'Retry-After': String(RETRY_SECONDS) }),
    ...(status === 503 && { 'Retry-After': String(BUSY_SECONDS) }),
  };
  if (wantsPicture(c)) {
    const picture = drawNotice(`Panal: ${status} ${TITLES[status]}`, message);
    return respond(picture, status, { ...headers, 'Content-Type': MEDIA_TYPES.png });
  }
  if (wantsPage(c))
    return respond(noticePage(message, c.env.ASSETS !== undefined), status, { ...headers, ...pageHeaders(c.req.url) });
  const body = { type: 'about:blank', title: TITLES[status], status, code, detail: message };
  return respond(`${JSON.stringify(body)}\n`, status, { ...headers, 'Content-Type': 'application/problem+json' });
}

/** A player's address, anything in a frame, or a page that a browser was looking for. */
function wantsPage(c: AppContext): boolean {
  const { path } = c.req;
  if (/^\/embed(\/|$)/.test(path) || c.req.header('Sec-Fetch-Dest') === 'iframe') return true;
  return !/^\/(v1\/|oembed$)/.test(path) && c.req.header('Accept')?.includes('text/html') === true;
}

/** An `<img>`, or a picture's address in a browser's tab. */
function wantsPicture(c: AppContext): boolean {
  const takesImages = c.req.header('Accept')?.includes('image/') === true;
  return isForImage(c) || (takesImages && isPicturePath(c.req.path) && !wantsPage(c));
}

function unexpected(error: Error, c: AppContext): PanalError {
  console.error('Unexpected error in', c.req.method, c.req.url, error);
  return new PanalError('internal-error', 'Panal failed, through no fault of this request. The error has been logged.');
}
