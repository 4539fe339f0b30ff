/** What an analysis may find a pattern to be. */
export const KINDS = [
  'still-life',
  'oscillator',
  'spaceship',
  'dies',
  'settles',
  'gun',
  'puffer',
  'grows',
  'unknown',
] as const;
