import { type Content, type ItemDef, kindOfThing, nth, type Perk, type ThingKind } from '../../../content/index.ts';
import type { Build, Hero } from '../../../entities/index.ts';
import { type Attribute, baseGuard, modifier } from '../../../rules/attributes.ts';
import { maxMana } from '../../../rules/vitals.ts';
import { armamentOf } from './armament.ts';
import { type Boons, boonsOf, callingOf } from './perks.ts';

/** One term of a sum. `id` names the attribute, item, debuff or boon that it comes from. */
export interface Part {
  source: 'base' | 'attribute' | 'level' | 'hitDice' | 'lantern' | 'enchant' | 'ward' | 'debuff' | ThingKind;
  id?: string;
  value: number;
}

export interface Explained {
  total: number;
  parts: Part[];
}

/** Each of the hero's numbers, as the sum of its parts. The rules use these very totals. */
export type Sheet = Record<
  'guard' | 'attackBonus' | 'damageBonus' | 'activePower' | 'maxSpirit' | 'maxMana',
  Explained
>;

function sum(...terms: (Part | Part[])[]): Explained {
  const parts: Part[] = [];
  for (const term of terms) {
    for (const part of Array.isArray(term) ? term : [term]) if (part.value !== 0) parts.push(part);
  }
  return { total: parts.reduce((total, { value }) => total + value, 0), parts };
}

function fromAttribute(hero: Hero, id: Attribute, perPoint = 1): Part {
  return { source: 'attribute', id, value: modifier(hero.attributes[id]) * perPoint };
}

function fromGear({ items }: Content, hero: Hero, pick: (item: ItemDef) => number): Part[] {
  return Object.values(hero.equipment).map(({ item }) => ({
    source: 'item',
    id: item,
    value: pick(items.get(item)),
  }));
}

function fromDebuffs({ debuffs }: Content, hero: Hero, field: 'hit' | 'activePower'): Part[] {
  return hero.debuffs.map(({ id, doses }) => ({
    source: 'debuff',
    id,
    value: nth(debuffs.get(id).doses, doses)[field],
  }));
}

function fromBoons(content: Content, boons: Boons, perk: Perk, unit = 1): Part[] {
  const parts: Part[] = [];
  for (const [id, { perks }] of boons) {
    const amount = perks[perk];
    if (amount) parts.push({ source: kindOfThing(content, id), id, value: amount / unit });
  }
  return parts;
}

export function guardOf(content: Content, hero: Hero, boons: Boons): Explained {
  const rules = content.rules.combat.guard;
  const { mainHand: _, ...worn } = hero.equipment;
  const unwarded = sum(
    { source: 'base', value: rules.base },
    { source: 'attribute', id: 'dex', value: baseGuard(hero.attributes.dex, rules) - rules.base },
    fromGear(content, hero, (item) => item.guard),
    Object.values(worn).map(({ item, enchant }): Part => ({ source: 'enchant', id: item, value: enchant })),
    fromBoons(content, boons, 'guard'),
  );
  const share = hero.abilities.guardian_ward.activeTicks > 0 ? content.abilities.guardian_ward.guardShare : 0;
  return sum(unwarded.parts, { source: 'ward', value: Math.floor(unwarded.total * share) });
}

export function activePowerOf(content: Content, hero: Hero, boons: Boons): Explained {
  return sum(
    { source: 'base', value: 1 },
    fromAttribute(hero, 'int', content.rules.combat.activeDamagePerIntModifier),
    fromDebuffs(content, hero, 'activePower'),
    fromBoons(content, boons, 'damagePercent', 100),
  );
}

export function maxSpiritOf(content: Content, hero: Hero): Explained {
  return sum(
    { source: 'hitDice', value: hero.maxHp },
    { source: 'lantern', value: content.rules.combat.lanternSpirit },
    fromGear(content, hero, (item) => item.spirit),
  );
}

export function sheetOf(content: Content, hero: Hero, build?: Build): Sheet {
  return sheetWith(content, hero, boonsOf({ content, hero }, build));
}

export function sheetWith(content: Content, hero: Hero, boons: Boons): Sheet {
  const { combat, hero: rules } = content.rules;
  const { weapon, enchant } = armamentOf(content, hero);
  const fromArm = sum(fromAttribute(hero, weapon?.rangedAbility ?? 'str'), {
    source: 'enchant',
    id: weapon?.id,
    value: enchant,
  });
  const manaAt = (level: number): number =>
    maxMana(level, hero.attributes.wis, callingOf({ content, hero }).manaGrowth, rules.baseMana);
  return {
    guard: guardOf(content, hero, boons),
    attackBonus: sum(
      { source: 'level', value: Math.floor(hero.level / combat.levelsPerAttackBonus) },
      fromArm.parts,
      fromGear(content, hero, (item) => (item.slot === 'mainHand' && !weapon ? 0 : item.hit)),
      fromDebuffs(content, hero, 'hit'),
      fromBoons(content, boons, 'weaponBonus'),
    ),
    damageBonus: sum(fromArm.parts, fromBoons(content, boons, 'weaponDamage')),
    activePower: activePowerOf(content, hero, boons),
    maxSpirit: maxSpiritOf(content, hero),
    maxMana: sum(
      { source: 'base', value: rules.baseMana },
      { source: 'attribute', id: 'wis', value: manaAt(1) - rules.baseMana },
      { source: 'level', value: manaAt(hero.level) - manaAt(1) },
      fromGear(content, hero, (item) => item.mana),
    ),
  };
}
