import { env } from 'cloudflare:workers';
import app from '../../worker/index.ts';

export const ORIGIN = 'https://panal.test';

export const request = (path, init = {}, bindings = {}) =>
  app.fetch(new Request(ORIGIN + path, init), { ...env, ...bindings });
export const post = (path, body, headers) => request(path, { method: 'POST', body, headers });
export const text = async (...args) => (await request(...args)).text();
export const json = async (...args) => (await request(...args)).json();

/** `"422 work-limit"`, or `"200"`. */
export async function verdictOf(pending) {
  const response = await pending;
  const body = await response.arrayBuffer();
  return response.ok
    ? String(response.status)
    : `${response.status} ${JSON.parse(new TextDecoder().decode(body)).code}`;
}
