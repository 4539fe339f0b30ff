// Light requests are simply answered. A request is heavy once it has really spent a light one's
// work: it is then put aside, looked for in the cache, counted against its client, and begun again.

import { getRuntimeKey } from 'hono/adapter';
import { Budget } from '../engine/budget.ts';
import { PanalError } from '../engine/errors.ts';
import { clientOf } from './client.ts';
import { type AppContext, limitsOf } from './environment.ts';

/** A few milliseconds. */
const LIGHT_WORK = 100_000;
/** The `period` of the rate limit in `wrangler.toml`. */
export const RETRY_SECONDS = 60;

const HEAVY = Symbol('heavy');

function abandonIfHeavy(spent: number): void {
  if (spent > LIGHT_WORK) throw HEAVY;
}

/** @param cacheKey A URL that stands for the response, if it may be kept. */
export async function metered(c: AppContext, work: (budget: Budget) => Response, cacheKey?: string): Promise<Response> {
  const limits = limitsOf(c.env);
  try {
    return work(new Budget(limits, abandonIfHeavy));
  } catch (error) {
    if (error !== HEAVY) throw error;
  }

  const kept =
    cacheKey && getRuntimeKey() === 'workerd' ? { key: cacheKey, cache: await caches.open('answers') } : undefined;
  const cached = await kept?.cache.match(kept.key);
  if (cached) return cached;

  await admit(c);
  const response = work(new Budget(limits));
  await kept?.cache.put(kept.key, response.clone());
  return response;
}

async function admit(c: AppContext): Promise<void> {
  const key = clientOf(c.req.header('CF-Connecting-IP'));
  if (key === undefined || (await c.env.HEAVY_REQUESTS?.limit({ key }))?.success !== false) return;
  throw new PanalError(
    'too-many-requests',
    `Too many heavy requests came from your address. Try again in ${RETRY_SECONDS} seconds, or use the panal command. Table lookups and light requests are never limited.`,
  );
}
