import type { Content } from './content.ts';

/** A monster's entry in enemies.json, which may be another's. */
export function enemyDefOf({ enemies, monsters }: Content, monster: string) {
  return enemies.get(monsters.get(monster).enemyId);
}
