import { startWrangler } from './wrangler.ts';

/** One `wrangler dev` for all the end-to-end tests, which find it with `inject('origin')`. */
export default async function setUp(project) {
  const { origin, stop } = await startWrangler();
  project.provide('origin', origin);
  return stop;
}
