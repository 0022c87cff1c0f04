import type { Content, Service } from '../../../content/index.ts';
import type { World } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { villageSpot } from '../../place/overworld/index.ts';
import type { Seen } from '../../sim.ts';

export function isHome({ home }: World, person: string): boolean {
  return home.rescued?.includes(person) ?? false;
}

/** The wanderer who keeps a service, if one does. */
function wandererOf({ wanderers }: Content, service: Service): string | undefined {
  return wanderers.ids().find((id) => wanderers.get(id).service === service);
}

/** Who speaks in its menu, if anyone does. */
export function keeperOf(content: Content, service: Service): string | undefined {
  const keepers: Partial<Record<Service, string>> = content.village.keepers;
  return keepers[service] ?? wandererOf(content, service);
}

export function isOpen({ content, world }: Seen, service: Service): boolean {
  const keeper = wandererOf(content, service);
  return keeper === undefined ? service in content.village.services : isHome(world, keeper);
}

/** Those who stand in the village, the wanderers who are home among them. */
export function villagers({ content, world }: Seen): (Point & { id: string })[] {
  const home = content.wanderers.entries().flatMap(([id, { column }]) => (isHome(world, id) ? { id, column } : []));
  return [...content.village.people, ...home].map(({ id, column }) => ({ id, ...villageSpot(content, column) }));
}
