import type { Content } from '../../content/index.ts';
import type { Avatar, Hero } from '../../entities/index.ts';
import { type HeroLook, type HeroRig, heroRig } from '../../platform/art.ts';
import { heroOf } from '../../systems/queries/index.ts';
import type { SceneContext } from '../paint/picture.ts';

const LEFT_BY_THE_BED = ['pole', 'lantern', 'hat'];

/** A bow with no arrows is put away, once it has loosed the last. A sleeper holds nothing. */
export function lookOf({ items }: Content, hero: Hero, avatar?: Pick<Avatar, 'asleep' | 'swing'>): HeroLook {
  const lineage = { class: hero.class, race: hero.race, gender: hero.gender };
  if (avatar?.asleep) return lineage;
  const { mainHand, offHand } = hero.equipment;
  const isUseless =
    mainHand && items.get(mainHand.item).ammoKind && hero.ammo === null && avatar?.swing?.style !== 'shot';
  return { ...lineage, mainHand: isUseless ? undefined : mainHand?.item, offHand: offHand?.item };
}

export function rigOfHero({ game, art }: SceneContext): HeroRig {
  const avatar = game.world.place?.avatar;
  const hero = heroOf(game);
  const rig = heroRig(art, lookOf(game.content, hero, avatar), game.content.races.get(hero.race).scale);
  return avatar?.asleep ? { ...rig, parts: rig.parts.filter(({ name }) => !LEFT_BY_THE_BED.includes(name)) } : rig;
}
