/** What a card does as an echo, worked out from its duel face. The game, the card's text and `echoWorth` all read this. */
import type { CardFace, Content, Effect, EffectOf, Trigger } from '../../../content/index.ts';
import type { TableCard } from '../../../entities/index.ts';
import { faceAt } from '../core/index.ts';
import { actScale, inHundredths, isScaled, mostStacks, rounded, stackScale } from './scale.ts';

/** `to` is a bolt for `target`, a ring round the hero for `all`, and leaps from the target for `others`. */
export type EchoEffect =
  /** With `per`, `amount` may be a fraction. */
  | EffectOf<'damage' | 'block' | 'status' | 'addCard'>
  /** On every monster in range that has the status. */
  | EffectOf<'multiply'>
  /** The round skips so many rests. */
  | { kind: 'skip'; amount: number }
  /** The actives' cooldowns jump ahead by so many milliseconds. */
  | { kind: 'haste'; amount: number };

interface Timing extends Pick<Trigger, 'when' | 'every'> {
  /** On the card's own beat or, for a Power that has been installed, after each other card. */
  on: 'beat' | 'card';
  /** The first round in which it comes: 2 for what a duel leaves for next turn. */
  firstRound: number;
  /** Only in that round. */
  once: boolean;
}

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

function echoOfStatus(content: Content, effect: EffectOf<'status'>, scales: Scales): EchoEffect | null {
  const { act, price, strength, power } = scales;
  const { status, amount, to } = effect;
  if (content.statuses.get(status).fight?.on !== (to === 'self' ? 'hero' : 'monster')) return null;
  const stacks = amount * stackScale(content, act, status) * price * strength * (isScaled(content, status) ? power : 1);
  return { ...effect, amount: Math.min(rounded(stacks), mostStacks(content, act, status)) };
}

/** null for what is silent: healing, gold, a price, and all else that acts outside a fight. */
function echoOfEffect(content: Content, effect: Effect, scales: Scales): EchoEffect | null {
  const { price, strength, power } = scales;
  switch (effect.kind) {
    case 'damage':
      return echoOfDamage(content, effect, scales);
    case 'block':
      return { ...effect, amount: rounded(effect.amount * price * strength * power) };
    case 'status':
      return echoOfStatus(content, effect, scales);
    case 'multiply':
      if (content.statuses.get(effect.status).fight?.on !== 'monster') return null;
      return { ...effect, amount: inHundredths(1 + (effect.amount - 1) * price * strength) };
    case 'draw':
      return { kind: 'skip', amount: rounded(effect.amount * price) };
    case 'energy':
      return { kind: 'haste', amount: effect.amount * content.rules.echo.energyMs * price * strength };
    case 'addCard':
      return { ...effect, amount: rounded(effect.amount * price) };
    default:
      return null;
  }
}

function partsOf(content: Content, effects: readonly Effect[], timing: Timing, scales: Scales): EchoPart[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'later') {
      return effect.at === 'turnStart' ? partsOf(content, effect.effects, { ...timing, firstRound: 2 }, scales) : [];
    }
    const echoed = echoOfEffect(content, effect, scales);
    return echoed ? { ...echoed, ...timing } : [];
  });
}

/** One round is a turn. What a Power does each turn comes on its own beat, so that the HUD's flame is on its card. */
const MOMENTS: Partial<Record<Trigger['on'], Pick<Timing, 'on' | 'firstRound'>>> = {
  turnStart: { on: 'beat', firstRound: 2 },
  turnEnd: { on: 'beat', firstRound: 1 },
  cardPlayed: { on: 'card', firstRound: 1 },
};

function hasPrice({ mana, effects }: CardFace): boolean {
  return mana > 0 || effects.some(({ kind }) => kind === 'loseSpirit' || kind === 'loseQuarters');
}

function workOutFace(content: Content, written: CardFace, act: number, strength: number): EchoPart[] {
  const { pricedShare, powerMultiplier } = content.rules.echo;
  const face = { ...written, ...written.echo };
  const scales = { act, strength, price: hasPrice(face) ? pricedShare : 1, power: 1 };
  const once = face.exhaust || face.type === 'Power';
  return [
    ...partsOf(content, face.effects, { on: 'beat', firstRound: 1, once, when: [], every: 1 }, scales),
    ...face.triggers.flatMap(({ on, when, every, effects }) => {
      const timing = MOMENTS[on];
      if (!timing) return [];
      return partsOf(content, effects, { ...timing, once: false, when, every }, { ...scales, power: powerMultiplier });
    }),
  ];
}

/** In the act of that number, at that share of its strength. It is empty if the card is silent. */
export function echoFace(content: Content, card: TableCard, act: number, strength = 1): readonly EchoPart[] {
  const faces = content.memo.recall(`echo faces ${act} ${strength}`, () => new Map<CardFace, EchoPart[]>());
  const written = faceAt(content, card);
  const face = faces.get(written) ?? workOutFace(content, written, act, strength);
  faces.set(written, face);
  return face;
}
