/** The hero's weapon and actives, and what they hit. */
import { type Content, type ItemKind, WEAPON } from '../../../content/index.ts';
import { currentHero, type EventOf, type World } from '../../../entities/index.ts';
import { type SoundName, soundsOfActive } from '../sounds.ts';
import { blow, type Cue, type CueTable, cutOf, placed, whereIs } from './cue.ts';

/** A heavier weapon swings lower. */
const BARE_HANDS = { semitones: 2, hasEdge: false };
const HEFTS: Partial<Record<ItemKind, typeof BARE_HANDS>> = {
  dagger: { semitones: 5, hasEdge: true },
  sword: { semitones: 0, hasEdge: true },
  axe: { semitones: -5, hasEdge: true },
  mace: { semitones: -3.5, hasEdge: false },
  staff: { semitones: -2, hasEdge: false },
};
/** Under a blunt weapon's thud, the material rings duller. */
const DULLED = { gain: 0.6, semitones: -5 };

const FOURTH = 5;

function heftOf(world: World, { items }: Content): typeof BARE_HANDS {
  const held = currentHero(world)?.equipment.mainHand;
  return (held && HEFTS[items.get(held.item).kind]) ?? BARE_HANDS;
}

/** The active that a duel's card is a face of, if it is one. */
export function activeBehind(card: string, { actives, awakenings }: Content): string | null {
  if (awakenings.has(card)) return awakenings.get(card).active;
  return actives.has(card) ? card : null;
}

export function activeSound(card: string, awakened: boolean, { actives }: Content): SoundName {
  return soundsOfActive(actives.get(card).kind)[awakened ? 'awakened' : 'fired'];
}

/** An active's awakenings share a sound, each a fourth above the last. */
function semitonesOf({ card, awakening = '' }: EventOf<'activeFired'>, { actives }: Content): number | undefined {
  const nth = Object.keys(actives.get(card).awakenings).indexOf(awakening);
  return nth > 0 ? nth * FOURTH : undefined;
}

function hit(hurt: EventOf<'monsterHurt'>, world: World, content: Content): Cue | Cue[] {
  const { by, damage, monster } = hurt;
  const cut = blow(cutOf(monster, content), damage, hurt);
  if (by === WEAPON)
    return heftOf(world, content).hasEdge ? cut : [blow('bluntHit', damage, hurt), { ...cut, ...DULLED }];
  // An arrow makes no sound of steel on hide, which would drown the bowstring.
  if (by === 'arrow') return blow('arrowHit', damage, hurt);
  const sound = content.actives.has(by) ? soundsOfActive(content.actives.get(by).kind).hit : 'gustHit';
  return sound === 'blade' ? { ...cut, gain: DULLED.gain } : blow(sound, damage, hurt);
}

/** A status of the hero's answers an attack. One on a monster bites every second, and a pack that has it would drone. */
function sting(hurt: EventOf<'monsterHurt'>, { statuses, sounds }: Content): Cue | null {
  const sound = statuses.get(hurt.by).fight?.on === 'hero' && sounds.statuses[hurt.by]?.blow;
  return sound ? { sound, at: hurt, gain: DULLED.gain } : null;
}

export const ATTACK_CUES: CueTable = {
  swingStarted: ({ style }, world, content) =>
    style === 'shot'
      ? null
      : { sound: 'swing', at: whereIs('hero', world), semitones: heftOf(world, content).semitones },
  bowDrawn: (_, world) => ({ sound: 'bowDraw', at: whereIs('hero', world) }),
  arrowShot: placed('bowRelease'),
  outOfAmmo: 'refusal',
  abilityUsed: ({ ability }) => (ability === 'guardian_ward' ? { sound: 'ward' } : { sound: 'swing', semitones: 4 }),
  activeFired: (fired, _, content) => ({
    sound: activeSound(fired.card, fired.awakened, content),
    at: fired,
    semitones: semitonesOf(fired, content),
  }),
  activeBurst: placed('activeBurst'),
  boltStruck: ({ to, awakened }) => ({ sound: 'lightning', at: to, semitones: awakened ? -4 : 0 }),
  beanBounced: placed('beanBounce'),
  blasted: placed('blast'),
  // A blow that misses the hero is heard as a parry instead.
  attackRolled: ({ hit, target }, world) =>
    hit || target === 'hero' ? null : { sound: 'miss', at: whereIs(target, world) },
  dieExploded: 'dieExploded',
  monsterHurt: (hurt, world, content) =>
    content.statuses.has(hurt.by) ? sting(hurt, content) : hit(hurt, world, content),
};
