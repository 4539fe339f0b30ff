import { ERROR_STATUS, PanalError } from '../engine/errors.ts';
import type { AppContext } from './environment.ts';
import { RETRY_SECONDS } from './metered.ts';
import { WrongMethod } from './request.ts';
import { NO_STORE, respond } from './respond.ts';

const TITLES: Readonly<Record<(typeof ERROR_STATUS)[PanalError['code']], string>> = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  414: 'URI Too Long',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
};

/** The one error handler: RFC 9457 problem JSON, or a picture of it where a picture was wanted. */
export function problem(error: Error, c: AppContext): Response {
  const { code, message } = error instanceof PanalError ? error : unexpected(error, c);
  const status = ERROR_STATUS[code];
  const headers = {
    ...NO_STORE,
    ...(error instanceof WrongMethod && { Allow: error.allowed }),
    ...(status === 429 && { 'Retry-After': String(RETRY_SECONDS) }),
  };
  const body = { type: 'about:blank', title: TITLES[status], status, code, detail: message };
  return respond(`${JSON.stringify(body)}\n`, status, { ...headers, 'Content-Type': 'application/problem+json' });
}

function unexpected(error: Error, c: AppContext): PanalError {
  console.error('Unexpected error in', c.req.method, c.req.url, error);
  return new PanalError('internal-error', 'Panal failed, through no fault of this request. The error has been logged.');
}
