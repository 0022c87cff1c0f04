/** The dice of a duel lie open before they are used, so a preview is exact, and the question is which card gets which. */
import type { Effect, Trigger } from '../../../content/index.ts';
import { type Duel, MOST_COUNTED } from '../../../entities/index.ts';
import { D20 } from '../../../rules/dice.ts';
import type { Core } from './core.ts';
import { faceAt } from './faces.ts';

/** A die that a copy of a duel has cast. It cannot be known, and counts as a middling one. */
export const UNSEEN_DIE = 0;
const MIDDLING = D20 / 2;

export function explodes(roll: number): boolean {
  return roll >= D20;
}

export function pipsOf(die: number): number {
  return die === UNSEEN_DIE ? MIDDLING : die;
}

function castDice(core: Core, duel: Duel): void {
  const dice = duel.dice.slice();
  while (dice.length < core.content.rules.duel.openDice) dice.push(core.castDie());
  duel.dice = dice;
}

function usesDie(effect: Effect): boolean {
  return effect.kind === 'later' ? effect.effects.some(usesDie) : effect.kind === 'roll' || effect.kind === 'loadDie';
}

/** As a duel opens, if anything of the hero's has a use for them. */
export function layOutDice(core: Core, duel: Duel): void {
  const { content, boons, run, stats } = core;
  const faces = [...duel.drawPile, ...duel.discardPile, ...stats.echo].map((card) => faceAt(content, card));
  const triggers = [...faces, ...boons].flatMap((each): readonly Trigger[] => each.triggers);
  const potions = run.build.potions.map((id) => content.potions.get(id));
  if ([...faces, ...triggers, ...potions].some(({ effects }) => effects.some(usesDie))) castDice(core, duel);
}

/** Takes so many dice, and keeps the highest. */
export function roll(core: Core, duel: Duel, count: number, source: string): number {
  duel.roll = 0;
  for (let taken = 0; taken < count; taken++) {
    castDice(core, duel);
    const [die = UNSEEN_DIE, ...rest] = duel.dice;
    duel.roll = Math.max(duel.roll, pipsOf(die));
    duel.dice = rest;
  }
  castDice(core, duel);
  core.emit({ type: 'dieRolled', roll: duel.roll, exploded: explodes(duel.roll), source });
  return duel.roll;
}

export function loadDie(core: Core, duel: Duel, amount: number): void {
  castDice(core, duel);
  duel.dice = duel.dice.map((die, index) => (index === 0 ? Math.min(MOST_COUNTED, pipsOf(die) + amount) : die));
  core.emit({ type: 'dieLoaded', amount });
}
