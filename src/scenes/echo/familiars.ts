/** A familiar is seen as its monster's ghost, which makes that monster's first attack. */
import type { Game } from '../../app/game.ts';
import { type AttackDef, type CardLook, type Content, type Motif, nth } from '../../content/index.ts';
import { type Point, sideOf } from '../../rules/geometry.ts';
import { hashText } from '../../rules/hash.ts';
import { between } from '../actors/pose.ts';
import { actorLookOf, paintAfterimages, paintPuppet, rigOf } from '../actors/puppet.ts';
import { blowPose, coiledPose } from '../attacks/pose.ts';
import { attackViewOf } from '../attacks/table.ts';
import { ECHO } from '../paint/colours.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

/** The rules deal its blow at once, so it gets there quickly and then lingers. */
const TIMES = { appearMs: 70, strikeMs: 170, lifeMs: 950, fadeMs: 380 };
const GHOST = { alpha: 0.9, flash: 0.2, tallestPx: 68, aheadPx: 40, risePx: 14, trailPx: 44 };
/** For the kinds of attack that carry it to its foe: how high it leaps on the way, and how far short it stops. */
const CLOSING: Record<string, { arcPx: number; shortPx: number }> = {
  swipe: { arcPx: 0, shortPx: 34 },
  pounce: { arcPx: 46, shortPx: 18 },
  charge: { arcPx: 0, shortPx: 16 },
  dive: { arcPx: 30, shortPx: 10 },
};

interface Ghost {
  monster: string;
  t: number;
  /** The hero's feet, and those of the foe or a point on the side that it faces. */
  from: Point;
  to: Point;
  hasFoe: boolean;
  /** In a duel the fighters are enlarged. */
  scale: number;
}

function attackOf({ monsters, attacks }: Content, monster: string): AttackDef {
  return attacks.get(nth(monsters.get(monster).attacks, 1));
}

/** The ghost comes out of sparks whose colour its id picks. One that keeps its distance throws a pale flame. */
export function familiarLookOf(content: Content, card: string): CardLook | undefined {
  const monster = content.familiars.find(card)?.monster;
  if (!monster) return undefined;
  const blow: Motif =
    attackOf(content, monster).kind in CLOSING
      ? { motif: 'cut', size: 1, slant: 0.6 }
      : { motif: 'thrown', art: 'fx/flame', size: 1, streak: ECHO, particle: { tint: ECHO } };
  const tint = (hashText(card) & 0x3f3f3f) | 0x80c0c0;
  return { cast: [{ motif: 'glitter', tint, byCaster: GHOST.aheadPx }], blow: [blow], ...content.cardLooks.find(card) };
}

function paintGhost({ pen, game, art, now, comfort }: Picture, { monster, t, from, to, hasFoe, scale }: Ghost): void {
  const { content } = game;
  const [age, facing] = [now - t, sideOf(from, to)];
  const [attack, look] = [attackOf(content, monster), actorLookOf(content, monster)];
  const view = attackViewOf(attack);
  const closing = hasFoe ? CLOSING[attack.kind] : undefined;
  const gone = progress(age - (TIMES.lifeMs - TIMES.fadeMs), TIMES.fadeMs);
  const along = comfort.reducedMotion ? 1 : easeOut(progress(age, TIMES.strikeMs));
  const end = closing
    ? { x: to.x - closing.shortPx * facing, y: to.y }
    : { x: from.x + GHOST.aheadPx * facing, y: from.y };
  const leap = 4 * along * (1 - along) * (closing?.arcPx ?? 0);
  const struck = progress(age - TIMES.appearMs, TIMES.strikeMs - TIMES.appearMs);
  const puppet = {
    rig: rigOf(art, monster),
    pose: between(coiledPose(look, view, 1, age), blowPose(look, view, age), struck),
    feet: { x: mix(from.x, end.x, along), y: mix(from.y, end.y, along) - leap - GHOST.risePx * gone },
    facing,
    scale: scale * Math.min(1, GHOST.tallestPx / content.monsters.get(monster).height),
    edge: { tint: ECHO, alpha: 0.9 },
    tint: ECHO,
    flash: GHOST.flash,
  };
  const faded = pen.faded(GHOST.alpha * progress(age, TIMES.appearMs) * (1 - gone));
  if (closing) paintAfterimages(faded, puppet, { x: -GHOST.trailPx * facing, y: 0 }, ECHO);
  paintPuppet(faded, puppet);
}

/** The ghosts that are out, in the room or in a duel. */
export class FamiliarGhosts {
  private ghosts: Ghost[] = [];

  /** Nothing comes of any other card. */
  raise({ content }: Game, card: string, t: number, feet: Point, facing: number, scale = 1): void {
    const monster = content.familiars.find(card)?.monster;
    if (!monster) return;
    const [from, to] = [
      { x: feet.x, y: feet.y },
      { x: feet.x + facing, y: feet.y },
    ];
    const others = this.ghosts.filter((ghost) => ghost.monster !== monster && t - ghost.t < TIMES.lifeMs);
    this.ghosts = [...others, { monster, t, from, to, hasFoe: false, scale }];
  }

  /** Sends the ghost that this card has just raised at the first foe that it reaches. */
  aim({ content }: Game, card: string, t: number, feet: Point): void {
    const ghost = this.ghosts.at(-1);
    if (!ghost || ghost.hasFoe || ghost.t !== t || ghost.monster !== content.familiars.find(card)?.monster) return;
    Object.assign(ghost, { to: { x: feet.x, y: feet.y }, hasFoe: true });
  }

  paint(picture: Picture): void {
    for (const ghost of this.ghosts) {
      if (picture.now >= ghost.t && picture.now - ghost.t < TIMES.lifeMs) paintGhost(picture, ghost);
    }
  }
}
