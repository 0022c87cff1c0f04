import type { Content, Effect } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { heartsPromised, type OpenOption } from '../../systems/queries/index.ts';
import { effectText } from '../cards/duelText.ts';
import { effectTips } from '../cards/keywords.ts';
import { boonTips } from '../codex/things.ts';
import { debuffText } from '../items/itemText.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { addSentence } from '../sentences.ts';

export function effectsText(language: Language, { rules }: Content, effects: readonly Effect[]): string {
  const mendsAll = (effect: Effect): boolean =>
    effect.kind === 'quarters' && effect.amount >= rules.combat.hearts.max * QUARTERS_PER_HEART;
  return effects
    .map((effect) => (mendsAll(effect) ? language.t('visit.mendAll') : effectText(language, effect)))
    .reduce(addSentence, '');
}

/** The card, relic or potion that an effect gives by name. */
export function thingGiven(effect: Effect | undefined): string | undefined {
  return effect && 'id' in effect ? effect.id : undefined;
}

/** A ware's effects, with what a relic among them does as it is found. */
export function promisedBy({ relics }: Content, { effects }: OpenOption): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.kind !== 'relic' || !effect.id) return effect;
    const relic = relics.get(effect.id);
    const onFinding = relic.triggers.flatMap((trigger) => (trigger.on === 'gained' ? trigger.effects : []));
    return [...heartsPromised(relic), effect, ...onFinding];
  });
}

/** Explains all that may come of a choice, however its roll goes. */
export function optionTips(language: Language, content: Content, { effects, roll }: OpenOption): Tip[] {
  const all = [...effects, ...(roll?.pass ?? []), ...(roll?.fail ?? [])];
  const named = all.flatMap((effect): Tip[] => {
    if (effect.kind === 'debuff')
      return [{ title: language.t(`debuff.${effect.debuff}`), text: debuffText(language, content, effect.debuff, 1) }];
    const thing = thingGiven(effect);
    return thing ? boonTips(language, content, thing) : [];
  });
  return [...named, ...effectTips(language, content, all)];
}

/** A roll passes above its number, which a player reads more easily as the least total that will do. */
export function checkText({ t }: Language, { roll, odds }: OpenOption): string {
  if (!roll || !odds) return '';
  const attribute = t(`sheet.attribute.${roll.attribute}.name`);
  return t('visit.roll.check', { attribute, bonus: odds.bonus, least: roll.above + 1 });
}
