export const DEFAULT_LANGUAGE = 'en';
/** The setting that leaves the language to the browser. */
export const AUTOMATIC = 'auto';
