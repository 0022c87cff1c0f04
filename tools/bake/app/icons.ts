export const APP_ICONS_URL = 'assets/baked/app/';

/** A launcher cuts a maskable icon to its own shape, and so does iOS, which `index.html` points at the smallest. */
export const APP_ICONS = [
  { file: 'icon-192.png', size: 192, purpose: 'any' },
  { file: 'icon-512.png', size: 512, purpose: 'any' },
  { file: 'maskable-180.png', size: 180, purpose: 'maskable' },
  { file: 'maskable-512.png', size: 512, purpose: 'maskable' },
] as const;
