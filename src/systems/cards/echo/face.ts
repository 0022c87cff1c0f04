/** What a card does as an echo, worked out from its duel face. The game, the card's text and `echoWorth` all read this. */
import type { CardFace, Condition, Content, Effect, EffectOf, Fact, Trigger } from '../../../content/index.ts';
import type { TableCard } from '../../../entities/index.ts';
import { faceAt } from '../core/index.ts';
import { actScale, inHundredths, isScaled, mostStacks, rounded, stackScale } from './scale.ts';

/** `to` is a bolt for `target`, a wave round the hero for `all`, and leaps from the target for `others`. */
export type EchoEffect =
  /** With `per`, `amount` may be a fraction. */
  | EffectOf<'damage' | 'block' | 'status' | 'addCard'>
  /** On every monster in range that has the status. */
  | EffectOf<'multiply'>
  /** From the bolt's monster. `replay` goes back along the round. */
  | EffectOf<'spread' | 'clear' | 'replay' | 'roll' | 'loadDie' | 'fillBell' | 'renewEcho'>
  /** The round skips so many rests. */
  | { kind: 'skip'; amount: number }
  /** The actives' cooldowns jump ahead by so many milliseconds. */
  | { kind: 'haste'; amount: number };

/** On the card's own beat or, for a Power that has been installed, after another card, its roll or its status, a kill or a dodge. */
export type EchoMoment = 'beat' | 'card' | 'roll' | 'status' | 'kill' | 'dodge';

interface Timing extends Pick<Trigger, 'when' | 'every'> {
  on: EchoMoment;
  /** The first round in which it comes: 2 for what a duel leaves for next turn. */
  firstRound: number;
  /** Only in that round. */
  once: boolean;
}

/** Its `when` is its trigger's and its own together. */
export type EchoPart = EchoEffect & Timing;

interface Scales {
  act: number;
  /** On everything. */
  price: number;
  /** On what is measured, and not on the cards and rests that are counted. */
  strength: number;
  /** On damage and block, and the statuses that are damage. */
  power: number;
}

function echoOfDamage(content: Content, effect: EffectOf<'damage'>, scales: Scales): EchoEffect {
  const { act, price, strength, power } = scales;
  // Stacks that are damage have grown with the act already.
  const byAct = effect.status && isScaled(content, effect.status) ? 1 : actScale(content, act);
  const amount = effect.amount * byAct * price * strength * power;
  return { ...effect, amount: effect.per ? inHundredths(amount) : rounded(amount) };
}

/** Block does not grow with the act, so neither does block for each stack of what does. */
function echoOfBlock(content: Content, effect: EffectOf<'block'>, { act, price, strength, power }: Scales): EchoEffect {
  const amount =
    (effect.amount * price * strength * power) / (effect.status ? stackScale(content, act, effect.status) : 1);
  return { ...effect, amount: effect.per ? inHundredths(amount) : rounded(amount) };
}

function echoOfStatus(content: Content, effect: EffectOf<'status'>, scales: Scales): EchoEffect | null {
  const { act, price, strength, power } = scales;
  const { status, amount, to } = effect;
  if (content.statuses.get(status).fight?.on !== (to === 'self' ? 'hero' : 'monster')) return null;
  if (effect.per?.endsWith('Status')) return { ...effect, amount: inHundredths(amount * price * strength) };
  const stacks = amount * stackScale(content, act, status) * price * strength * (isScaled(content, status) ? power : 1);
  return { ...effect, amount: Math.min(rounded(stacks), mostStacks(content, act, status)) };
}

/** null for what is silent: healing, gold, a price, and all else that acts outside a fight. */
function echoOfEffect(content: Content, effect: Effect, scales: Scales): EchoEffect | null {
  const { price, strength } = scales;
  const isOnMonsters = (status?: string) =>
    status !== undefined && content.statuses.get(status).fight?.on === 'monster';
  switch (effect.kind) {
    case 'damage':
      return echoOfDamage(content, effect, scales);
    case 'block':
      return echoOfBlock(content, effect, scales);
    case 'status':
      return echoOfStatus(content, effect, scales);
    case 'multiply':
      if (!isOnMonsters(effect.status)) return null;
      return { ...effect, amount: inHundredths(1 + (effect.amount - 1) * price * strength) };
    case 'spread':
      return isOnMonsters(effect.status) ? effect : null;
    case 'clear':
      return isOnMonsters(effect.status) && effect.to === 'target' ? effect : null;
    case 'replay':
    case 'roll':
    case 'loadDie':
      return effect;
    case 'fillBell':
    case 'renewEcho':
      return { ...effect, amount: rounded(effect.amount * content.rules.echo.giftShare * price * strength) };
    case 'draw':
    case 'callFamiliar':
      return { kind: 'skip', amount: rounded(effect.amount * price) };
    case 'energy':
      return { kind: 'haste', amount: effect.amount * content.rules.echo.energyMs * price * strength };
    case 'addCard':
      return { ...effect, amount: rounded(effect.amount * price) };
    default:
      return null;
  }
}

/** A fight has no energy or hand and is no duel, so what asks after those never comes. */
const UNKNOWN: readonly Fact[] = ['energy', 'holdsFamiliar', 'duelKind'];

/** A card that echoes is in the echo. null if the conditions can never hold. */
function echoOfConditions(when: readonly Condition[]): Condition[] | null {
  const neverHolds = (each: Condition) => UNKNOWN.includes(each.fact) || (each.fact === 'inEcho' && !each.is);
  return when.some(neverHolds) ? null : when.filter(({ fact }) => fact !== 'inEcho');
}

function partsOf(content: Content, effects: readonly Effect[], timing: Timing, scales: Scales): EchoPart[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'later') {
      return effect.at === 'turnStart' ? partsOf(content, effect.effects, { ...timing, firstRound: 2 }, scales) : [];
    }
    const echoed = echoOfEffect(content, effect, scales);
    const when = echoOfConditions([...timing.when, ...(effect.when ?? [])]);
    return echoed && when ? { ...echoed, ...timing, when } : [];
  });
}

/** One round is a turn. What a Power does each turn comes on its own beat, so that the HUD's flame is on its card. */
const MOMENTS: Partial<Record<Trigger['on'], Pick<Timing, 'on' | 'firstRound'>>> = {
  turnStart: { on: 'beat', firstRound: 2 },
  turnEnd: { on: 'beat', firstRound: 1 },
  cardPlayed: { on: 'card', firstRound: 1 },
  dieRolled: { on: 'roll', firstRound: 1 },
  statusGiven: { on: 'status', firstRound: 1 },
  enemyBanished: { on: 'kill', firstRound: 1 },
  // A dodge is real time's way to take no harm from a blow.
  hitBlocked: { on: 'dodge', firstRound: 1 },
};

function hasPrice({ mana, effects }: CardFace): boolean {
  return mana > 0 || effects.some(({ kind }) => kind === 'loseSpirit' || kind === 'loseQuarters');
}

function workOutFace(content: Content, written: CardFace, act: number, strength: number): EchoPart[] {
  const { pricedShare, powerMultiplier } = content.rules.echo;
  const face = { ...written, ...written.echo };
  const scales = { act, strength, price: hasPrice(face) ? pricedShare : 1, power: 1 };
  const once = face.exhaust || face.type === 'Power';
  const parts = [
    ...partsOf(content, face.effects, { on: 'beat', firstRound: 1, once, when: [], every: 1 }, scales),
    ...face.triggers.flatMap(({ on, when, every, effects }) => {
      const timing = MOMENTS[on];
      if (!timing) return [];
      return partsOf(content, effects, { ...timing, once: false, when, every }, { ...scales, power: powerMultiplier });
    }),
  ];
  // A roll that nothing follows is no echo.
  return parts.every(({ kind }) => kind === 'roll') ? [] : parts;
}

interface KnownFace {
  act: number;
  strength: number;
  parts: EchoPart[];
}

/** In the act of that number, at that share of its strength. It is empty if the card is silent. */
export function echoFace(content: Content, card: TableCard, act: number, strength = 1): readonly EchoPart[] {
  const faces = content.memo.recall('echo faces', () => new Map<CardFace, KnownFace[]>());
  const written = faceAt(content, card);
  const known = faces.get(written) ?? [];
  for (const face of known) if (face.act === act && face.strength === strength) return face.parts;
  const parts = workOutFace(content, written, act, strength);
  faces.set(written, [...known, { act, strength, parts }]);
  return parts;
}
