import { fileURLToPath } from 'node:url';

/** The package's folder. This file is one below it, and so is the bundled command line. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));
