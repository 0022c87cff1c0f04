import { actsOn, type Content, nth } from '../../content/index.ts';
import type { Duel, Ending, EventOf, Place } from '../../entities/index.ts';
import { currentRoom } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { contains, inflate, type Rect } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import {
  bossAhead,
  regionReached,
  type Seen,
  signedDoors,
  turnStatsOf,
  usableInReach,
  vowPercent,
} from '../../systems/queries/index.ts';
import { addSentence } from '../sentences.ts';
import { type Descent, descentOf, hasChoiceBelow, leftBehind, namesBelow, sealText } from './descent.ts';
import { prizeText } from './prizeText.ts';
import { wagerText } from './roomRuleText.ts';

const READ_WITHIN_PX = px(3);

function isReadFrom({ avatar }: Place, doorway: Rect): boolean {
  return contains(inflate(doorway, READ_WITHIN_PX), avatar.body);
}

/** What the door, gate or stair that the hero stands at is for. */
export function wayText(language: Language, seen: Seen): string | null {
  const { t } = language;
  const descent = descentOf(seen);
  if (!descent || descent.place.encounter) return null;
  const { place } = descent;
  const usable = usableInReach(seen);
  const wager = usable?.kind === 'boxes' && wagerText(language, seen);
  if (wager) return wager;
  if (usable?.kind === 'stair' && hasChoiceBelow(descent)) return t('route.question');
  if (usable?.kind === 'stair')
    return t(leftBehind(descent) === 'door' ? 'descent.atDoor' : 'descent.atStair', namesBelow(language, descent));
  if (usable?.kind === 'exit' && usable.ready) return t('descent.atGate');
  const isAtSeal = place.barriers.some(({ look, rect }) => look === 'seal' && isReadFrom(place, rect));
  if (isAtSeal) return sealText(language, descent);
  const signed = signedDoors(place).find(({ door }) => isReadFrom(place, door.rect));
  return signed ? prizeText(language, descent, signed.room) : null;
}

export function bossBeatenText(
  language: Language,
  content: Content,
  { act, boss, bonus }: EventOf<'bossBeaten'>,
  route: readonly string[] = [],
): string {
  const { t } = language;
  const sentences = [
    t('message.bossBeaten.banished', { boss: t(`monster.${boss}`) }),
    ...(bonus > 0 ? [t('message.bossBeaten.bonus', { bonus })] : []),
    t(`message.bossBeaten.${act < actsOn(content, route).length ? 'choose' : 'last'}`),
  ];
  return sentences.reduce(addSentence, '');
}

/** The win over a boss is named. */
export function rewardHeading(language: Language, { content, world: { run, place } }: Seen): string {
  const { t } = language;
  const kind = place && currentRoom(place)?.kind;
  if (!run || kind !== 'boss') return kind === 'horde' ? t('door.won') : t('reward.heading');
  const boss = bossAhead({ content, run });
  return t('message.bossBeaten.banished', { boss: t(`monster.${boss}`) });
}

/** A duel's heading and the line beneath it. An elite or a boss is named. */
export function duelHeading({ t }: Language, seen: Seen, { kind, phase, round, enemies }: Duel): [string, string] {
  const { world } = seen;
  const turns = kind === 'bell' ? turnStatsOf(seen).bellTurns : 1;
  if (turns > 1 && phase !== 'won') return [t('relics.bellTurn', { turn: Math.max(1, round), turns }), ''];
  if (kind === 'bell') return [t(`ring.heading.${phase === 'opening' || phase === 'hero' ? 'hero' : 'ending'}`), ''];
  const leader = world.place?.monsters.find(({ id }) => id === enemies[0]?.id);
  const isOpening = phase === 'opening';
  if (!leader || (kind !== 'elite' && kind !== 'boss')) {
    return [t(`table.phase.${phase}`), isOpening ? '' : t('table.round', { round })];
  }
  const foe = t(`monster.${leader.kind}`);
  if (isOpening) return [foe, t(`descent.duel.${kind}.opening`)];
  return [t(`table.phase.${phase}`), t(`descent.duel.${kind}.round`, { foe, round })];
}

/** The rules in force on a Night: its own and those of all before it. */
export function nightRuleTexts({ t }: Language, { nights }: Content, night: number): { name: string; text: string }[] {
  return nights.slice(0, night).flatMap(({ rule }) => {
    if (!rule) return [];
    return { name: t(`nightRule.${rule.kind}.name`), text: t(`nightRule.${rule.kind}.text`, rule) };
  });
}

/** How far a descent got, and what multiplied its credits. */
export function reachedText(
  language: Language,
  { content, run }: Pick<Descent, 'content' | 'run'>,
  { outcome }: Ending,
): string {
  const { night } = run;
  const { vows } = run.build;
  const act = content.acts.get(run.act).number;
  const { t } = language;
  const { bankMultiplier } = nth(content.nights, night);
  const facts = [
    t('gate.night', { night }),
    t('descent.reached', {
      name: t(`region.${regionReached(content, run)}`),
      act,
      acts: actsOn(content, run.route).length,
    }),
    bankMultiplier !== 1 && t('descent.forNight', { times: bankMultiplier }),
    vows.length > 0 && t('vows.paid', { count: vows.length, percent: vowPercent(content, vows) }),
    outcome === 'cleared' && t('descent.forClearing', { times: content.rules.run.clearedMultiplier }),
  ];
  return facts.filter(Boolean).join(' · ');
}
