import type { Service } from '../../content/index.ts';

/** Who speaks in each of the village's menus. */
export const KEEPERS = {
  gate: 'guard',
  shop: 'rica',
  smith: 'smith',
  inn: 'innkeeper',
  bed: 'innkeeper',
  board: 'guard',
} as const satisfies Record<Service, string>;
