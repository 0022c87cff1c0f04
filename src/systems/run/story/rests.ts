import { boundOf, type Condition } from '../../../content/index.ts';
import type { EventOf, GameEvent } from '../../../entities/index.ts';
import { amountIn, type Facts, holds } from '../../conditions.ts';
import { countInto, countsForProfile, feedsOf } from '../../home/record/index.ts';
import { bossAhead } from '../../place/dungeon/index.ts';
import { actOf, emit, type Play, type Sim } from '../../sim.ts';
import { openClosedActs } from './begin.ts';
import { lordsWho } from './profile.ts';

/** What `REST_FACTS` come to. */
function restFacts({ run }: Play): Facts {
  return {
    inFight: run.story?.fight ?? {},
    gold: run.gold,
    potions: run.build.potions.length,
    awakened: run.build.actives.filter(({ awakened }) => awakened).length,
    echoCards: run.echo.cards.length,
    night: run.night,
  };
}

/** This act's boss, if it can be laid to rest. */
function lordAhead(play: Play): string | null {
  const { story } = play.run;
  return story?.known.find((lord) => lord === bossAhead(play)) ?? null;
}

export interface RestAhead {
  lord: string;
  /** Its fight is on. */
  isFought: boolean;
  /** It would be laid to rest if it were beaten now. */
  isMet: boolean;
  tests: { condition: Condition; have: number; need: number }[];
}

export function restAhead(play: Play): RestAhead | null {
  const { content, run } = play;
  const lord = lordAhead(play);
  if (!lord || run.ending || run.bossesBeaten >= actOf(play).number) return null;
  const { rest } = content.lords.get(lord);
  const facts = restFacts(play);
  const tests = rest.flatMap((condition) =>
    'is' in condition ? [] : { condition, have: amountIn(facts, condition) ?? 0, need: boundOf(condition) },
  );
  return { lord, isFought: Boolean(run.story?.fight), isMet: holds(rest, facts), tests };
}

export function beginTally(play: Play): void {
  if (play.run.story && lordAhead(play)) play.run.story.fight = {};
}

/** Hears every event. */
export function tallyFight(sim: Sim, event: GameEvent): void {
  const fight = sim.world.run?.story?.fight;
  if (!fight) return;
  for (const [counter, amount = 1, of] of feedsOf(sim, event) ?? []) countInto(fight, counter, Number(amount), of);
}

/** Comes before the boss's spoils, so that a door which it opens has its stair. */
export function judgeRest(play: Play, { kind }: EventOf<'duelWon'>): void {
  const { story } = play.run;
  if (kind !== 'boss' || !story) return;
  const rest = restAhead(play);
  story.fight = null;
  if (!rest?.isMet) return;
  const opens = story.restsLeft === 1;
  story.restsLeft = Math.max(0, story.restsLeft - 1);
  story.scene = { kind: 'rest', lord: rest.lord };
  if (opens) openClosedActs(play);
  if (!countsForProfile(play.world)) return;
  emit(play, 'bossRested', { boss: rest.lord, atRest: lordsWho(play, 'rested').length + 1 });
  if (opens) emit(play, 'courtOpened', {});
}
