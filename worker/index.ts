// The service. Generations 0 to 150 of the bee colony are looked up in `data/bees.json`, which `precompute/table.ts`
// makes with the engine and `precompute/verify.ts` checks with a simulator of its own. Anything else runs live, on the
// Wasm kernel. `app.ts` has the routes.

import kernel from '../dist/kernel.wasm';
import { createApp } from './app.ts';

export default createApp(kernel);
