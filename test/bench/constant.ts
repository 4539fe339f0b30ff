// The yardstick for `worker.ts`: a Hono worker that does nothing, but send a number or a text as long as a list of cells.

import { Hono } from 'hono';

const LONG_TEXT = '[12,34],'.repeat(13_000);

export default new Hono().get('/v1/long', (c) => c.text(LONG_TEXT)).get('*', (c) => c.text('1029\n'));
