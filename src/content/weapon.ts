/** The id of the weapon among the cards of a build. */
export const WEAPON = 'weapon';
