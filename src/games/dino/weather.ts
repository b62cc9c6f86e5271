// Weather follows the score and changes no rule.
const DAY_POINTS = 800;
const RAIN_EVERY_POINTS = 1000;
const RAIN_POINTS = 300;

export const isNight = (score: number): boolean => Math.floor(score / DAY_POINTS) % 2 === 1;

export const isRaining = (score: number): boolean =>
  score >= RAIN_EVERY_POINTS && score % RAIN_EVERY_POINTS < RAIN_POINTS;
