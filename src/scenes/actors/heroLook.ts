import type { Content } from '../../content/index.ts';
import type { Avatar, Hero } from '../../entities/index.ts';
import { type HeroLook, type HeroRig, heroLayers, heroRig } from '../../platform/art.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { Memo } from '../paint/memo.ts';
import type { SceneContext } from '../paint/picture.ts';

const LEFT_BY_THE_BED = ['pole', 'lantern', 'hat'];

/** A bow with no arrows is put away, once it has loosed the last. A sleeper holds nothing. */
export function lookOf({ items }: Content, hero: Hero, avatar?: Pick<Avatar, 'asleep' | 'swing'>): HeroLook {
  const { race, gender } = hero;
  if (avatar?.asleep) return { class: hero.class, race, gender };
  const { mainHand, offHand } = hero.equipment;
  const isUseless =
    mainHand && items.get(mainHand.item).ammoKind && hero.ammo === null && avatar?.swing?.style !== 'shot';
  return { class: hero.class, race, gender, mainHand: isUseless ? undefined : mainHand?.item, offHand: offHand?.item };
}

/** A rig's bones are worked out once, so it must stay the same object while the look does. */
const lastRig = new Memo<HeroRig>();

export function rigOfHero({ game, art }: SceneContext): HeroRig {
  const avatar = game.world.place?.avatar;
  const hero = heroOf(game);
  const worn = lookOf(game.content, hero, avatar);
  const { scale } = game.content.races.get(hero.race);
  // A layer's height is known once it has loaded. Only a duel's marks go by it.
  const hasLoaded = Boolean(game.world.run?.duel) && heroLayers(worn).every((layer) => layer in art.packs);
  const look = [
    art,
    game.screen,
    hasLoaded,
    game.world.place,
    scale,
    avatar?.asleep,
    worn.class,
    worn.race,
    worn.gender,
    worn.mainHand,
    worn.offHand,
  ];
  return lastRig.of(look, () => {
    const rig = heroRig(art, worn, scale);
    return avatar?.asleep ? { ...rig, parts: rig.parts.filter(({ name }) => !LEFT_BY_THE_BED.includes(name)) } : rig;
  });
}
