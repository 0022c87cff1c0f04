import type { ComponentType } from 'preact';
import type { Service } from '../../content/index.ts';
import { Bed } from './Bed.tsx';
import { Board } from './Board.tsx';
import { Gate } from './Gate.tsx';
import { Inn } from './Inn.tsx';
import type { MenuProps } from './ServiceMenu.tsx';
import { Shop } from './Shop.tsx';
import { Shrine } from './Shrine.tsx';
import { Smith } from './Smith.tsx';
import { Apothecary, School, Stage, Studio } from './Trades.tsx';
import type { Visit } from './useVisit.ts';
import { Waypost } from './Waypost.tsx';

const MENUS: Record<Service, ComponentType<MenuProps>> = {
  inn: Inn,
  bed: Bed,
  shop: Shop,
  smith: Smith,
  gate: Gate,
  board: Board,
  shrine: Shrine,
  waypost: Waypost,
  apothecary: Apothecary,
  school: School,
  stage: Stage,
  studio: Studio,
};

export function VillageMenu({ visit: { service, leave } }: { visit: Visit }) {
  const Menu = service && MENUS[service];
  return Menu && <Menu onLeave={leave} />;
}
