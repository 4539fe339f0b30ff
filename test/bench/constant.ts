// The yardstick for `worker.ts`: a Hono worker that does nothing.

import { Hono } from 'hono';

export default new Hono().get('*', (c) => c.text('1029\n'));
