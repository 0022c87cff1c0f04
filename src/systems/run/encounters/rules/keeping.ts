/** A rule only watches the fight. The room opens when its pack is dead, whatever has become of the rule. */
import type { RoomRule } from '../../../../content/index.ts';
import type { EventOf, RuleInPlay } from '../../../../entities/index.ts';
import { ticks } from '../../../../rules/units.ts';
import { chargeBell } from '../../../cards/bell/index.ts';
import { applyEffects, whyNotApply } from '../../../cards/effects/index.ts';
import { stateOf } from '../../../place/dungeon/index.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { isAtMark, moveMark, placeMark } from './marks.ts';
import { floodOf, surfaceOf } from './water.ts';

type Lasting = Extract<RoomRule, { kind: 'last' }>;

/** A `hold` rule emits `roomRuleAdvanced` at each of so many steps. */
const HOLD_STEPS = 4;

/** As the room seals. */
export function beginRule(play: Play, room: number, pack: number): void {
  const { content, place } = play;
  const id = stateOf(place, room).rule;
  if (id === null) return;
  const def = content.roomRules.get(id);
  const water = def.kind === 'last' && def.water ? floodOf(play, room, def.water.dryShare) : null;
  const meter = def.kind === 'last' ? 1 : 0;
  place.rule = { id, outcome: 'open', pack, ticks: 0, meter, done: 0, mark: null, touched: [], water };
  if (def.mark) placeMark(play, room, place.rule, def.mark);
  emit(play, 'roomRuleBegan', { rule: id });
}

function keep(play: Play, rule: RuleInPlay, { effects, otherwise }: RoomRule): void {
  const isReplaced = whyNotApply(play, effects) !== null;
  rule.outcome = 'kept';
  emit(play, 'roomRuleKept', { rule: rule.id, isReplaced, ...heroMiddle(play) });
  applyEffects(play, isReplaced ? otherwise : effects, { source: rule.id });
}

function lose(play: Play, rule: RuleInPlay): void {
  const { x, y } = rule.mark ?? heroMiddle(play);
  rule.outcome = 'broken';
  emit(play, 'roomRuleBroken', { rule: rule.id, x, y });
}

function advance(play: Play, rule: RuleInPlay): void {
  rule.done += 1;
  emit(play, 'roomRuleAdvanced', { rule: rule.id, done: rule.done, ...heroMiddle(play) });
}

export function isDraining(play: Pick<Play, 'place'>, rule: RuleInPlay, def: Lasting): boolean {
  if (def.drains === 'always') return true;
  if (def.drains === 'inWater') return play.place.avatar.body.y > (surfaceOf(def, rule) ?? Number.POSITIVE_INFINITY);
  return isAtMark(play, rule, def.mark) === (def.drains === 'near');
}

function drain(play: Play, rule: RuleInPlay, def: Lasting): void {
  const { lowMeter } = play.content.rules.encounters.roomRules;
  const before = rule.meter;
  if (isDraining(play, rule, def)) {
    rule.meter = Math.max(0, before - 1 / ticks(def.drainMs + def.perMonsterMs * rule.pack));
  } else if (def.refillMs) rule.meter = Math.min(1, before + 1 / ticks(def.refillMs));
  if (rule.meter === 0) lose(play, rule);
  else if (before > lowMeter && rule.meter <= lowMeter) emit(play, 'roomRuleWaned', { rule: rule.id });
}

function pursue(play: Play, room: number, rule: RuleInPlay, def: Exclude<RoomRule, Lasting>): void {
  if (!rule.mark || !isAtMark(play, rule, def.mark)) return;
  if (def.kind === 'hold') {
    rule.meter = Math.min(1, rule.meter + 1 / ticks(def.holdMs));
    if (rule.meter < 1 && rule.meter * HOLD_STEPS >= rule.done + 1) advance(play, rule);
  } else if (def.kind === 'touch') {
    rule.touched.push({ x: rule.mark.x, y: rule.mark.y });
    rule.mark = null;
    advance(play, rule);
    if (rule.done < def.times) placeMark(play, room, rule, def.mark);
  } else if (def.fillsBellMs) chargeBell(play, 1 / ticks(def.fillsBellMs));
}

function isMet(rule: RuleInPlay, def: RoomRule): boolean {
  return def.kind !== 'last' && (def.kind === 'hold' ? rule.meter === 1 : rule.done >= def.times);
}

/** Each tick of real time, so that it stands still through a ring. */
export function runRule(play: Play): void {
  const { rule, encounter } = play.place;
  if (!rule || !encounter?.risen || rule.outcome !== 'open') return;
  const def = play.content.roomRules.get(rule.id);
  rule.ticks += 1;
  if (def.mark) moveMark(play, encounter.room, rule, def.mark);
  if (def.kind === 'last') drain(play, rule, def);
  else pursue(play, encounter.room, rule, def);
  if (isMet(rule, def)) keep(play, rule, def);
}

export function countForRule(play: Play, { type }: EventOf<'attackDodged' | 'bellRung'>): void {
  const { rule } = play.place;
  if (rule?.outcome !== 'open') return;
  const def = play.content.roomRules.get(rule.id);
  if (def.kind === 'count' && def.event === type && (!def.mark || isAtMark(play, rule, def.mark))) advance(play, rule);
}

/** As the room is secured. */
export function endRule(play: Play): void {
  const { rule } = play.place;
  play.place.rule = null;
  if (rule?.outcome !== 'open') return;
  const def = play.content.roomRules.get(rule.id);
  if (def.kind === 'last' || isMet(rule, def)) keep(play, rule, def);
  else lose(play, rule);
}
