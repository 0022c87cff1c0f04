/** What the echo's words mean, and what each status does in real time. */

import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import type { EchoPart } from '../../systems/queries/index.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { addSentence } from '../sentences.ts';
import { inSeconds } from './echoText.ts';

type Term = 'echo' | 'silent' | 'target' | 'all' | 'others' | 'block' | 'rest' | 'once' | 'counted' | 'grows' | 'roll';

/** `echo` explains the echo itself. */
export function echoTip({ t }: Language, { rules }: Content, term: Term = 'echo'): Tip {
  const { beats, range, ringRadius, growthRounds, leap, shield, faint } = rules.echo;
  const fading = { seconds: inSeconds(faint.afterMs), percent: Math.round(faint.share * 100) };
  return {
    title: t(`echoFace.term.${term}.name`),
    text: t(`echoFace.term.${term}.help`, {
      beats,
      range,
      ringRadius,
      growthRounds,
      leaps: leap.most,
      ...shield,
      ...fading,
    }),
  };
}

/** It is made from its real-time face, a sentence for each thing that it does. null if it has none. */
export function fightStatusTip({ t }: Language, { statuses }: Content, id: string, stacks?: number): Tip | null {
  const { fight, ends } = statuses.get(id);
  if (!fight) return null;
  const { stepMs, losesOneIn: oneIn } = fight;
  const seconds = inSeconds(stepMs ?? 0);
  const fading = oneIn ? t('fightHelp.losesOneIn', { oneIn }) : t('fightHelp.losesOne', { seconds });
  const sentences = [
    ...(['stepDamage', 'echoBonus', 'counterDamage'] as const).map(
      (does) => fight[does] > 0 && t(`fightHelp.${does}`, { count: fight[does], seconds }),
    ),
    ...(['takenMultiplier', 'speedMultiplier', 'windupMultiplier'] as const).map((does) => {
      const percent = Math.round(Math.abs(fight[does] - 1) * 100);
      return percent > 0 && t(`fightHelp.${does}.${fight[does] > 1 ? 'more' : 'less'}`, { percent });
    }),
    fight.leapShare > 0 && t('fightHelp.leapShare', { percent: Math.round(100 * fight.leapShare) }),
    fight.freezesAt > 0 && t('fightHelp.freezesAt', { stacks: fight.freezesAt, seconds }),
    fight.dooms && t('fightHelp.dooms'),
    ends && t('statusHelp.ends', { status: t(`status.${ends}`) }),
    stepMs ? fading : t('fightHelp.lasts'),
    fight.stopsHealing && t('fightHelp.stopsHealing'),
  ];
  const status = t(`status.${id}`);
  return {
    icon: id,
    title:
      stacks === undefined ? t('fightHelp.name', { status }) : t('keyword.counted', { name: status, amount: stacks }),
    text: sentences.reduce(addSentence, ''),
  };
}

function termsOf(part: EchoPart): (Term | false)[] {
  const per = part.kind === 'damage' && part.per;
  const isOwn = part.kind === 'status' && part.to === 'self';
  return [
    (part.kind === 'damage' || part.kind === 'status') && part.to !== 'self' && part.to,
    part.kind === 'block' && 'block',
    part.kind === 'roll' && 'roll',
    (part.kind === 'skip' || part.kind === 'addCard') && 'rest',
    (per === 'block' || per === 'cardsPlayed') && 'counted',
    part.once ? 'once' : (per === 'round' || isOwn) && 'grows',
  ];
}

/** One for each word of a card's echo face that needs explaining. */
export function echoTips(language: Language, content: Content, parts: readonly EchoPart[]): Tip[] {
  if (parts.length === 0) return [echoTip(language, content, 'silent')];
  const statuses = new Set(parts.flatMap((part) => ('status' in part && part.status) || []));
  return [
    ...[...new Set(parts.flatMap(termsOf))].flatMap((term) => (term ? echoTip(language, content, term) : [])),
    ...[...statuses].flatMap((id) => fightStatusTip(language, content, id) ?? []),
  ];
}
