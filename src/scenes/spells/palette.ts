/** The cards' colours beside the hero's gold and paper. None is near the red and violet of danger. */
export const STORM = 0x8fe3ff;
export const FOXFIRE = 0x63ecd8;
export const SALT = 0xe4f4ff;
export const RIBBON = 0x6c9cf0;
