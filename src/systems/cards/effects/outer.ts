import type { EffectOf } from '../../../content/index.ts';
import { pick } from '../../../rules/rng.ts';
import { MS_PER_SECOND } from '../../../rules/units.ts';
import { afflict, healQuarters } from '../../home/hero/index.ts';
import { gainShields, hastenActives } from '../../realtime/combat/index.ts';
import {
  addEmbers,
  cardsFitFor,
  gainGold,
  gainHearts,
  gainPotion,
  gainRelic,
  gainTechnique,
  raiseAnyCard,
  removeCard,
  upgradeCard,
} from '../../run/growth/index.ts';
import { emit, type Play } from '../../sim.ts';
import type { Cast, OuterEffect } from '../core/index.ts';
import { renewEcho } from '../echo/index.ts';
import { blast, inflict, rouse } from './inFight.ts';

function repeat(times: number, act: () => unknown): void {
  for (let done = 0; done < times; done++) act();
}

type Handler<Kind extends OuterEffect['kind']> = (play: Play, effect: EffectOf<Kind>, cast: Cast) => void;

/** What acts outside the core: on the hearts, the purse and the build, or on monsters in real time. */
const OUTER: { [Kind in OuterEffect['kind']]: Handler<Kind> } = {
  quarters: (play, { amount }) => healQuarters(play, amount),
  /** A price never takes the last. */
  loseQuarters(play, { amount }) {
    const quarters = Math.min(amount, play.run.quarters - 1);
    play.run.quarters -= quarters;
    emit(play, 'lifePaid', { spirit: 0, quarters });
  },
  hearts: (play, { amount }) => gainHearts(play, amount),
  shield: (play, { amount }) => gainShields(play, amount),
  debuff: (play, { debuff }) => afflict(play, debuff),
  blast,
  inflict,
  rouse,
  hasten: ({ run }, { amount }) => hastenActives(run, amount * MS_PER_SECOND),
  gold: (play, { amount }) => gainGold(play, amount),
  credits({ run }, { amount }) {
    run.credits += amount;
  },
  embers: (play, { amount }) => addEmbers(play, amount),
  relic: (play, { id, amount }) => repeat(amount, () => gainRelic(play, id)),
  potion: (play, { id, amount }) => repeat(amount, () => gainPotion(play, id)),
  technique: (play, { id, amount }) => repeat(amount, () => gainTechnique(play, id)),
  curse(play, { id, amount }) {
    const { cards } = play.content;
    const curses = id ? [id] : cards.ids().filter((card) => cards.get(card).curse);
    repeat(curses.length > 0 ? amount : 0, () => gainTechnique(play, pick(play.run.rng.finds, curses)));
  },
  widenBell({ content, run: { bell } }, { amount }) {
    bell.widened = Math.min(Math.floor(content.rules.bell.mostWidened), bell.widened + amount);
  },
  renewEcho: ({ content, run }, { amount }) => renewEcho(content, run.echo, amount * MS_PER_SECOND),
  raise: (play, { amount }) => repeat(amount, () => raiseAnyCard(play)),
  upgrade(play, { amount, chosen }, { card }) {
    if (chosen && card !== undefined) upgradeCard(play, card);
    repeat(chosen ? 0 : amount, () => {
      const fit = cardsFitFor(play, 'upgrade');
      if (fit.length > 0) upgradeCard(play, pick(play.run.rng.finds, fit));
    });
  },
  remove: (play, _, { card }) => card !== undefined && removeCard(play, card),
};

function handlerOf<Kind extends OuterEffect['kind']>(kind: Kind): Handler<Kind> {
  return OUTER[kind];
}

export function applyOuterEffect(play: Play, effect: OuterEffect, cast: Cast): void {
  handlerOf(effect.kind)(play, effect, cast);
}
