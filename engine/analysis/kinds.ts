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

/** A small pattern that takes so many generations to settle or die is called a methuselah. */
export const METHUSELAH_LIFESPAN = 50;
