import { type Content, nth, WEAPON } from '../../content/index.ts';
import type { HeldCard } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { MS_PER_SECOND } from '../../rules/units.ts';
import { behavioursOf, kindOfActive, writtenLevel } from '../../systems/queries/index.ts';
import { perkLines } from './boonText.ts';
import { changeText } from './duelText.ts';

const WEAPON_STATS = ['bonusDamage', 'reach', 'range', 'cooldownMs'];

/** The real-time face of an active or an awakening. */
function activeOf(content: Content, { id, level }: HeldCard) {
  const { actives, awakenings } = content;
  const awakened = awakenings.has(id);
  if (!awakened && !actives.has(id)) return null;
  const card = awakened ? awakenings.get(id).active : id;
  const active = actives.get(card);
  const numbers: Record<string, unknown> = { ...writtenLevel(active, { level, awakened, awakening: id }) };
  return { name: active.kind, kind: kindOfActive(content, card), numbers };
}

/** `shotRange` is the metres that the hero's weapon shoots, if it does. */
export interface FightCard extends HeldCard {
  shotRange?: number;
}

function numbersOf(content: Content, card: FightCard): Record<string, unknown> {
  if (card.id !== WEAPON) return activeOf(content, card)?.numbers ?? {};
  const { weaponLevels, melee, attackIntervalMs } = content.rules.combat;
  const { damage, reach } = nth(weaponLevels, card.level);
  const metres = Number(((card.shotRange || melee.reach) + reach).toFixed(2));
  return { bonusDamage: damage, [card.shotRange ? 'range' : 'reach']: metres, cooldownMs: attackIntervalMs };
}

function shown(field: string, value: unknown): number {
  return Number(value ?? 0) / (field.endsWith('Ms') ? MS_PER_SECOND : 1);
}

/** How the weapon, an active or an awakening works in real time: its key under `fight` in the language table. */
function fightKindOf(content: Content, id: string): string | null {
  return id === WEAPON ? 'weapon' : (activeOf(content, { id, level: 1 })?.name ?? null);
}

/** What it does in real time, as sentences: its kind's, then one for each further behaviour. A passive has none. */
export function fightTexts({ t }: Language, content: Content, card: FightCard): string[] {
  if (card.id === WEAPON && card.shotRange) return [t('fight.weapon.shoots')];
  const kind = fightKindOf(content, card.id);
  const active = activeOf(content, card);
  const behaviours = (active ? behavioursOf(active.kind, active.numbers) : []).map((field) =>
    t(`behaviour.${field}`, { value: shown(field, active?.numbers[field]) }),
  );
  return kind ? [t(`fight.${kind}.text`), ...behaviours] : [];
}

/** As `statTexts`, for any card but a passive, with which lines change for the worse. */
export function statLines(language: Language, content: Content, card: FightCard, before?: FightCard) {
  const [now, old] = [numbersOf(content, card), before && numbersOf(content, before)];
  const { stats = WEAPON_STATS, durations = [] } = activeOf(content, card)?.kind ?? {};
  return stats
    .filter((field) => now[field])
    .map((field) => {
      const [after, earlier] = [shown(field, now[field]), old && shown(field, old[field])];
      const key = field === 'count' ? `fight.${fightKindOf(content, card.id)}.count` : `stat.${field}`;
      // Any other time is a wait, of which less is better.
      const isWait = field.endsWith('Ms') && !durations.includes(field);
      return {
        text: language.t(key, { value: changeText(language, after, earlier) }),
        isWorse: earlier !== undefined && (isWait ? after > earlier : after < earlier),
      };
    });
}

/** A build card's real-time numbers. With `before`, those that differ from it are shown as changes. */
export function statTexts(language: Language, content: Content, card: FightCard, before?: FightCard): string[] {
  if (!content.passives.has(card.id)) return statLines(language, content, card, before).map(({ text }) => text);
  const { levels } = content.passives.get(card.id);
  return perkLines(language, nth(levels, card.level), before && nth(levels, before.level)).map(({ text }) => text);
}
