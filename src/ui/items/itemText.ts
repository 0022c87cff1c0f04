import type { Content, ItemDef } from '../../content/index.ts';
import type { Gear } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { addSentence } from '../sentences.ts';

export function itemName({ t }: Language, { item, enchant = 0 }: { item: string; enchant?: number }): string {
  const name = t(`item.${item}`);
  return enchant > 0 ? t('gear.enchanted', { name, enchant }) : name;
}

/** What sort of thing it is, and where it is worn. */
export function itemKindText({ t }: Language, { kind, slot, hands }: ItemDef): string {
  const name = t(`gear.kind.${kind}`);
  if (!slot) return name;
  return t('gear.kindAndPlace', { kind: name, place: hands === 2 ? t('gear.twoHands') : t(`gear.slot.${slot}`) });
}

/** A bow's own die has one side, and reads better as the number that it always rolls. */
const SURE_ROLL = '1d1';

/** Dice and what is added to them, as in `1d6 − 2`. */
export function damageText({ t }: Language, rolls: readonly string[], added: number): string {
  const thrown = rolls.filter((roll) => roll !== SURE_ROLL);
  const [dice, bonus] = [thrown.join(' + '), added + rolls.length - thrown.length];
  if (!dice) return t('common.amount', { amount: bonus });
  if (bonus === 0) return dice;
  return bonus > 0 ? t('gear.dicePlus', { dice, bonus }) : t('gear.diceMinus', { dice, bonus: -bonus });
}

/** The numbers on an item, a few words each. An enchantment goes to a weapon's hit and damage, or else to Guard. */
export function itemNumbers(language: Language, content: Content, { item: id, enchant }: Gear): string[] {
  const { t } = language;
  const item = content.items.get(id);
  const edge = item.slot === 'mainHand' ? enchant : 0;
  const bonuses = {
    hit: item.hit + edge,
    guard: item.guard + enchant - edge,
    spirit: item.spirit,
    mana: item.mana,
    light: item.light,
    satiation: item.satiation,
  };
  const texts = Object.entries(bonuses).flatMap(([name, value]) => (value ? t(`gear.bonus.${name}`, { value }) : []));
  if (item.damageRoll) texts.unshift(t('gear.damage', { dice: damageText(language, [item.damageRoll], edge) }));
  if (item.range) texts.push(t('gear.range', { metres: item.range }));
  return texts;
}

/** What its numbers leave unsaid, in sentences. */
export function itemNotes({ t }: Language, content: Content, id: string): string[] {
  const { kind, rangedAbility, debuff, debuffChance: chance, reviveHpPercent, droppedBy } = content.items.get(id);
  const notes: string[] = [];
  if (rangedAbility) notes.push(t('gear.note.ranged', { attribute: t(`sheet.attribute.${rangedAbility}.short`) }));
  if (kind === 'ammo') notes.push(t('gear.note.ammo'));
  if (kind === 'scroll') notes.push(t('gear.note.scroll'));
  if (reviveHpPercent) notes.push(t('gear.note.talisman', { share: reviveHpPercent / 100 }));
  if (debuff) {
    const params = { debuff: t(`debuff.${debuff}`), chance };
    notes.push(chance < 1 ? t('gear.note.mayCause', params) : t('gear.note.causes', params));
    notes.push(debuffText({ t }, content, debuff, 1));
  }
  for (const [ability, { weapons, offHand }] of Object.entries(content.abilities)) {
    if (weapons.includes(kind) || offHand === kind) {
      notes.push(t('gear.note.ability', { ability: t(`habit.${ability}.name`) }));
    }
  }
  if (droppedBy) notes.push(t(`power.droppedBy.${droppedBy}`));
  return notes;
}

/** What a debuff does at this many doses, and what one more would do. */
export function debuffText({ t }: Pick<Language, 't'>, content: Content, id: string, doses: number): string {
  const debuff = content.debuffs.get(id);
  const effectsOf = (dose: { hit: number; activePower: number } | undefined): string[] => [
    ...(dose?.hit ? [t('gear.bonus.hit', { value: dose.hit })] : []),
    ...(dose?.activePower ? [t('gear.bonus.activePower', { value: dose.activePower })] : []),
  ];
  const now = effectsOf(debuff.doses[doses - 1]);
  const next = effectsOf(debuff.doses[doses]);
  return [
    debuff.spiritPerSecond > 0 && t('condition.drains', { spirit: debuff.spiritPerSecond }),
    debuff.blocksRegeneration && t('condition.blocksRegeneration'),
    now.length > 0 && t('condition.dose', { effects: now }),
    next.length > 0 && t('condition.nextDose', { effects: next }),
  ].reduce(addSentence, '');
}
