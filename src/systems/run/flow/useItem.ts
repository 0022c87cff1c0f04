import type { ItemKind } from '../../../content/index.ts';
import { type CommandOf, type Refusal, type Stack, screenOf } from '../../../entities/index.ts';
import { appetiteOf, consume, statsOf, takeOut } from '../../home/hero/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { cancelAttacks } from '../../realtime/combat/index.ts';
import { emit, playOf, type Stage } from '../../sim.ts';
import { endRun } from './ending.ts';

function spend(stage: Stage, stack: Stack): void {
  takeOut(stage.content, stage.hero, stack);
  emit(stage, 'itemUsed', { item: stack.item });
}

/** On the spot, with the XP still lost and no invulnerability. A duel goes on. */
function revive(stage: Stage, stack: Stack): Refusal | null {
  const play = playOf(stage);
  if (!play || screenOf(stage.world) !== 'revive') return 'onlyWhenDead';
  const { content, hero, place, run } = play;
  const share = (most: number): number =>
    Math.ceil((most * (content.items.get(stack.item).reviveHpPercent ?? 0)) / 100);
  spend(play, stack);
  hero.spirit = share(statsOf(content, hero).maxSpirit);
  run.quarters = share(run.maxQuarters);
  run.ending = null;
  place.avatar.invulnerable = null;
  cancelAttacks(play);
  emit(play, 'heroRevived', heroMiddle(play));
  return null;
}

function returnHome(stage: Stage, stack: Stack): Refusal | null {
  const play = playOf(stage);
  if (play?.run.kind !== 'wilds') return 'onlyInWilds';
  spend(play, stack);
  endRun(play, 'extracted', null, 'board');
  return null;
}

function drink(stage: Stage, stack: Stack): null {
  consume(stage, stack);
  return null;
}

function eat(stage: Stage, stack: Stack): Refusal | null {
  return appetiteOf(stage.content, stage.hero) > 0 ? drink(stage, stack) : 'notHungry';
}

const USES: Partial<Record<ItemKind, (stage: Stage, stack: Stack) => Refusal | null>> = {
  food: eat,
  drink,
  scroll: returnHome,
  talisman: revive,
};

export function activateItem(stage: Stage, { index }: CommandOf<'useItem'>): Refusal | null {
  const stack = stage.hero.bag[index];
  if (!stack) return 'noSuchChoice';
  const { kind } = stage.content.items.get(stack.item);
  if (screenOf(stage.world) === 'revive' && kind !== 'talisman') return 'notNow';
  const apply = USES[kind];
  return apply ? apply(stage, stack) : 'cannotUse';
}
