import type { Content, Service } from '../../content/index.ts';
import { wandererOf } from '../../systems/queries/index.ts';

const KEEPERS: Partial<Record<Service, string>> = {
  gate: 'guard',
  shop: 'rica',
  smith: 'smith',
  inn: 'innkeeper',
  bed: 'innkeeper',
  board: 'guard',
  waypost: 'guard',
};

/** Who speaks in one of the village's menus. Nobody keeps the shrine. */
export function keeperOf(content: Content, service: Service): string | undefined {
  return KEEPERS[service] ?? wandererOf(content, service);
}
