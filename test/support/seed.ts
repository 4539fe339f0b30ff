import * as fc from 'fast-check';

// Every run tries the same cases. `SEED=7 npm test` tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026) });
