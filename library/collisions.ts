import type { Collisions } from '../engine/collisions/schemas.ts';
import { ask } from './ask.ts';
import type { CollisionOptions } from './options.ts';
import type { StartSource } from './types.ts';

/**
 * Every distinct collision of an object with a spaceship, and what each leaves.
 *
 * @example collisions('glider', { makes: 'block' }).collisions.length // 6
 */
export function collisions(source: StartSource, options: CollisionOptions = {}): Collisions {
  return JSON.parse(ask(source, 'collisions', 'json', options));
}
