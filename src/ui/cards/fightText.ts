import { type ActiveKindId, type ActiveLevel, type Content, nth, WEAPON } from '../../content/index.ts';
import type { HeldCard } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { writtenLevel } from '../../systems/queries/index.ts';
import { perkLines } from './boonText.ts';
import { changeText } from './duelText.ts';

const MS_PER_SECOND = 1000;

/** The numbers of which less is better. */
const WAITS = ['rehitMs', 'shotMs', 'cooldownMs'];

/** The numbers worth showing, by their names in data, which are their keys under `stat` in the language table. */
const SHOWN = ['damage', 'landingDamage', 'count', 'reach', 'range', 'stillRadius', 'durationMs', ...WAITS];

/** A behaviour that an awakening switches on, by the value at which it is off. */
const BEHAVIOURS: Record<string, number | boolean> = {
  pierce: 0,
  bothSides: false,
  breaksShots: false,
  rings: 1,
  lingerMs: 0,
  poolMs: 0,
  seekDamage: 0,
  forks: 1,
  onLanding: false,
  net: false,
  ropeDamage: 0,
  hoverMs: 0,
  blast: 0,
};

type Numbers = Record<string, number | boolean>;

/** The real-time face of an active or an awakening. */
function activeOf(
  { actives, awakenings }: Content,
  { id, level }: HeldCard,
): { kind: ActiveKindId; numbers: ActiveLevel<ActiveKindId> } | null {
  const awakened = awakenings.has(id);
  if (!awakened && !actives.has(id)) return null;
  const active = actives.get(awakened ? awakenings.get(id).active : id);
  return { kind: active.kind, numbers: writtenLevel(active, { level, awakened }) };
}

/** `shotRange` is the metres that the hero's weapon shoots, if it does. */
export interface FightCard extends HeldCard {
  shotRange?: number;
}

function numbersOf(content: Content, card: FightCard): Numbers {
  if (card.id !== WEAPON) return activeOf(content, card)?.numbers ?? {};
  const { weaponLevels, melee, attackIntervalMs } = content.rules.combat;
  const { damage, reach } = nth(weaponLevels, card.level);
  const metres = Number(((card.shotRange || melee.reach) + reach).toFixed(2));
  return { bonusDamage: damage, [card.shotRange ? 'range' : 'reach']: metres, cooldownMs: attackIntervalMs };
}

function shown(field: string, value: number | boolean | undefined): number {
  return Number(value ?? 0) / (field.endsWith('Ms') ? MS_PER_SECOND : 1);
}

/** How the weapon, an active or an awakening works in real time: its key under `fight` in the language table. */
export function fightKindOf(content: Content, id: string): string | null {
  return id === WEAPON ? 'weapon' : (activeOf(content, { id, level: 1 })?.kind ?? null);
}

/** What it does in real time, as sentences: its kind's, then one for each further behaviour. A passive has none. */
export function fightTexts({ t }: Language, content: Content, card: FightCard): string[] {
  if (card.id === WEAPON && card.shotRange) return [t('fight.weapon.shoots')];
  const kind = fightKindOf(content, card.id);
  const behaviours = Object.entries(numbersOf(content, card))
    .filter(([field, value]) => field in BEHAVIOURS && value !== BEHAVIOURS[field])
    .map(([field, value]) => t(`behaviour.${field}`, { value: shown(field, value) }));
  return kind ? [t(`fight.${kind}.text`), ...behaviours] : [];
}

/** As `statTexts`, for any card but a passive, with which lines change for the worse. */
export function statLines(language: Language, content: Content, card: FightCard, before?: FightCard) {
  const [now, old] = [numbersOf(content, card), before && numbersOf(content, before)];
  return (
    ['bonusDamage', ...SHOWN]
      // A trail's cooldown is only the gap between its flames.
      .filter((field) => now[field] && !(field === 'cooldownMs' && fightKindOf(content, card.id) === 'trail'))
      .map((field) => {
        const [after, earlier] = [shown(field, now[field]), old && shown(field, old[field])];
        const key = field === 'count' ? `fight.${fightKindOf(content, card.id)}.count` : `stat.${field}`;
        return {
          text: language.t(key, { value: changeText(language, after, earlier) }),
          isWorse: earlier !== undefined && (WAITS.includes(field) ? after > earlier : after < earlier),
        };
      })
  );
}

/** A build card's real-time numbers. With `before`, those that differ from it are shown as changes. */
export function statTexts(language: Language, content: Content, card: FightCard, before?: FightCard): string[] {
  if (!content.passives.has(card.id)) return statLines(language, content, card, before).map(({ text }) => text);
  const { levels } = content.passives.get(card.id);
  return perkLines(language, nth(levels, card.level), before && nth(levels, before.level)).map(({ text }) => text);
}
