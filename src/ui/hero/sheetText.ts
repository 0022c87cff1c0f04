import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { type Attribute, modifier } from '../../rules/attributes.ts';
import {
  deathCost,
  type Explained,
  guardBand,
  heroHunger,
  heroOf,
  heroRegeneration,
  heroSheet,
  heroStats,
  type Part,
  type Seen,
} from '../../systems/queries/index.ts';
import { damageText } from '../items/itemText.ts';

export interface Term {
  name: string;
  value: string;
}

/** One of the hero's numbers: what it comes to, what it is made of, and what it is for. */
export interface Account extends Term {
  terms: Term[];
  note: string;
}

export function attributeText({ t }: Language, { rules, village }: Content, id: Attribute, score: number): string {
  const value = modifier(score);
  const shares: Partial<Record<Attribute, number>> = {
    int: rules.combat.activeDamagePerIntModifier,
    wis: -rules.hero.debuffSharePerWisModifier,
    cha: village.percentPerChaModifier / 100,
  };
  // Adding 0 turns −0, which would be written with its sign, into 0.
  return t(`sheet.attribute.${id}.does`, { value, share: value * (shares[id] ?? 0) + 0 });
}

function partName({ t }: Language, { source, id = '' }: Part): string {
  if (source === 'attribute') return t(`sheet.attribute.${id}.name`);
  if (source === 'enchant') return t('sheet.enchant', { item: t(`item.${id}`) });
  return t(id ? `${source}.${id}` : `sheet.part.${source}`);
}

function termsOf(language: Language, { parts }: Explained, format: 'signed' | 'signedPercent' = 'signed'): Term[] {
  return parts.map((part) => ({
    name: partName(language, part),
    value: language.t(`gear.${format}`, { value: part.value }),
  }));
}

function diceTerms({ t }: Language, seen: Seen): Term[] {
  const { equipment, ammo } = heroOf(seen);
  const { damageRolls } = heroStats(seen);
  const weapon = equipment.mainHand && seen.content.items.get(equipment.mainHand.item);
  const sources = weapon && (!weapon.ammoKind || damageRolls.length > 1) ? [weapon.id, ammo] : [];
  return damageRolls.map((value, index) => ({
    name: sources[index] ? t(`item.${sources[index]}`) : t('sheet.bareHands'),
    value,
  }));
}

function fightingAccounts(language: Language, seen: Seen): Account[] {
  const { t } = language;
  const { guard, attackBonus, damageBonus, activePower, maxSpirit, maxMana } = heroSheet(seen);
  const { spirit, mana } = heroOf(seen);
  const account = (stat: string, value: string, terms: Term[]): Account => ({
    name: t(`gear.stat.${stat}`),
    note: t(`sheet.about.${stat}`),
    value,
    terms,
  });
  const band = t(`sheet.band.${guardBand(seen, guard.total)}`);
  return [
    account('guard', t('sheet.banded', { guard: guard.total, band }), termsOf(language, guard)),
    account('attackBonus', t('gear.signed', { value: attackBonus.total }), termsOf(language, attackBonus)),
    account('damage', damageText(language, heroStats(seen).damageRolls, damageBonus.total), [
      ...diceTerms(language, seen),
      ...termsOf(language, damageBonus),
    ]),
    account('maxSpirit', t('sheet.of', { now: spirit, most: maxSpirit.total }), termsOf(language, maxSpirit)),
    account('maxMana', t('sheet.of', { now: mana, most: maxMana.total }), termsOf(language, maxMana)),
    account(
      'activePower',
      t('gear.percent', { value: activePower.total }),
      termsOf(language, activePower, 'signedPercent'),
    ),
  ];
}

function regenerationAccounts({ t }: Language, seen: Seen): Account[] {
  const regeneration = heroRegeneration(seen);
  if (!regeneration) return [];
  const { spirit, mana, everyMs, stoppedBy } = regeneration;
  const rules = seen.content.rules.hero.regeneration;
  const rate = (amount: number, ms: number): string => t('sheet.regeneration.rate', { amount, seconds: ms / 1000 });
  return [
    {
      name: t('sheet.regeneration.name'),
      value: stoppedBy ? t('sheet.regeneration.stopped') : t('sheet.regeneration.going'),
      terms: [
        { name: t('gear.stat.maxSpirit'), value: rate(spirit, everyMs) },
        { name: t('gear.stat.maxMana'), value: rate(mana, rules.everyMs) },
      ],
      note: t(`sheet.regeneration.why.${stoppedBy ?? 'none'}`, {
        seconds: rules.afterCombatMs / 1000,
        levels: rules.levelsPerPoint,
      }),
    },
  ];
}

function hungerAccount({ t }: Language, seen: Seen): Account {
  const { full, everyMs, hungryAt, weakBelow } = seen.content.rules.hero.hunger;
  return {
    name: t('sheet.satiation.name'),
    value: t('sheet.of', { now: heroOf(seen).satiation, most: full }),
    terms: [
      { name: t('sheet.hunger.hungry'), value: t('sheet.satiation.at', { satiation: hungryAt }) },
      { name: t('sheet.hunger.weak'), value: t('sheet.satiation.below', { satiation: weakBelow }) },
    ],
    note: t('sheet.satiation.note', { hunger: t(`sheet.hunger.${heroHunger(seen)}`), seconds: everyMs / 1000 }),
  };
}

function deathAccount({ t }: Language, seen: Seen): Account {
  const { xp, level, credits } = deathCost(seen);
  const keepsLevel = level === heroOf(seen).level;
  return {
    name: t('sheet.death.name'),
    value: t('sheet.death.xp', { xp }),
    terms: [
      { name: t('sheet.part.level'), value: keepsLevel ? t('sheet.death.kept') : t('sheet.death.falls', { level }) },
      { name: t('sheet.death.credits'), value: t('common.amount', { amount: credits }) },
    ],
    note: t('sheet.death.note'),
  };
}

export function accountsOf(language: Language, seen: Seen): Account[] {
  return [
    ...fightingAccounts(language, seen),
    ...regenerationAccounts(language, seen),
    hungerAccount(language, seen),
    deathAccount(language, seen),
  ];
}
