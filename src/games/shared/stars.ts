/** The stars that a level earned, and those that it missed. */
export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');
