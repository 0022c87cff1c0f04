import type { ComponentType } from 'preact';
import type { Service } from '../../content/index.ts';
import { Bed } from './Bed.tsx';
import { Board } from './Board.tsx';
import { Gate } from './Gate.tsx';
import { Inn } from './Inn.tsx';
import type { MenuProps } from './ServiceMenu.tsx';
import { Shop } from './Shop.tsx';
import { Smith } from './Smith.tsx';
import type { Visit } from './useVisit.ts';

const MENUS: Record<Service, ComponentType<MenuProps>> = {
  inn: Inn,
  bed: Bed,
  shop: Shop,
  smith: Smith,
  gate: Gate,
  board: Board,
};

export function VillageMenu({ visit: { service, leave } }: { visit: Visit }) {
  const Menu = service && MENUS[service];
  return Menu && <Menu onLeave={leave} />;
}
