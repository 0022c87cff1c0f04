import {
  CHEST,
  type Change,
  type CommandOf,
  type EventOf,
  type Fixture,
  isHost,
  type OpenRoll,
  type Refusal,
} from '../../../entities/index.ts';
import { beatsGuard, rollExploding } from '../../../rules/dice.ts';
import { applyEffects } from '../../cards/effects/index.ts';
import { emit, type Play } from '../../sim.ts';
import { cardsFitFor } from '../growth/index.ts';
import { rememberChoice } from './omens.ts';
import { hostOf, type OpenOption, optionsAt } from './options.ts';
import { applyNoted } from './outcome.ts';
import { stockFor } from './stock.ts';

export function startVisit(play: Play, host: Fixture): void {
  if (!isHost(host)) return;
  if (host.kind === 'stall') host.wares ??= stockFor(play);
  play.run.visit = { fixture: host.id, outcome: null };
  emit(play, 'visitStarted', { kind: host.kind });
}

/** What was not chosen waits for the hero to come back. */
export function endVisit(play: Play): null {
  play.run.visit = null;
  emit(play, 'visitEnded', {});
  return null;
}

function rollFor({ content, run }: Play, { roll: check, odds }: OpenOption): OpenRoll | null {
  if (!check || !odds) return null;
  const roll = rollExploding(run.rng.finds, content.rules.combat.maxRerolls);
  return { roll, bonus: odds.bonus, above: check.above, passed: beatsGuard(roll, odds.bonus, check.above) };
}

/** A stall stays open, a campfire is done, and an event stays to tell how it went. */
export function chooseOption(play: Play, { index, card }: CommandOf<'chooseOption'>): Refusal | null {
  const { run } = play;
  const host = hostOf(play);
  const option = host && optionsAt(play, host)[index];
  if (!option) return 'noSuchChoice';
  if (option.refusal) return option.refusal;
  if (option.picks && !cardsFitFor(play, option.picks).some((fit) => fit === card)) return 'noFitCard';

  const ware = host.wares?.[index];
  if (ware) ware.sold = true;
  else host.used = true;
  run.gold -= option.gold;
  run.credits -= option.credits;
  const roll = rollFor(play, option);
  emit(play, 'optionChosen', { kind: host.kind, option: option.id, gold: option.gold, roll });
  if (host.event !== undefined) {
    rememberChoice(play, host.event, option.id);
    const prices = [
      { kind: 'pay', amount: option.gold },
      { kind: 'payCredits', amount: option.credits },
    ] as const;
    const changes: Change[] = prices.filter(({ amount }) => amount > 0);
    run.visit = { fixture: host.id, outcome: { option: option.id, roll, named: [], changes, shortfalls: [] } };
  }
  const rolled = option.roll?.[roll?.passed ? 'pass' : 'fail'] ?? [];
  applyNoted(play, [...option.effects, ...rolled], { source: option.id, card });
  return host.kind === 'campfire' ? endVisit(play) : null;
}

export function claimTreasure(play: Play, { look, room }: EventOf<'boxOpened'>): void {
  if (look !== CHEST || room === null || play.place.map.rooms[room]?.kind !== 'treasure') return;
  applyEffects(play, play.content.rules.visits.treasure, { source: CHEST });
}
