import './planSeal.css';
import { type Content, type Plan, RARITIES } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';

export const PLAN_ICONS: Record<Plan, string> = {
  block: 'block',
  burn: 'burn',
  flurry: 'card_back',
  blow: 'intent_attack',
  echo: 'echo',
  bell: 'bell',
  familiar: 'binding',
  die: 'd20',
};

/** A technique's rarity and plans, or what a curse is. Other cards have neither. */
export function planTips({ t }: Language, { cards }: Content, id: string): Tip[] {
  const { curse, reward, rarity, plans: [chief, ...others] = [] } = cards.find(id) ?? {};
  if (curse) return [{ title: t('plan.curse.name'), text: t('plan.curse.help') }];
  if (!reward || !chief) return [];
  const plans = [chief, ...others].map((plan) => t(`plan.${plan}.name`)).join(' · ');
  return [
    {
      icon: PLAN_ICONS[chief],
      title: t('plan.title', { rarity: t(`rarity.${rarity}`), plans }),
      text: t(`plan.${chief}.help`),
    },
  ];
}

/** On a card's picture: its chief plan, and a diamond for each step of its rarity above common. */
export function PlanSeal({ id }: { id: string }) {
  const { t, game } = useUi();
  const { curse, rarity = 'common', plans: [plan] = [] } = game.content.cards.find(id) ?? {};
  if (curse) return <span>{t('plan.curse.name')}</span>;
  if (!plan) return null;
  return (
    <span class="plan-seal" data-rarity={rarity}>
      <Icon name={PLAN_ICONS[plan]} />
      {RARITIES.slice(1, RARITIES.indexOf(rarity) + 1).map((step) => (
        <i key={step} />
      ))}
    </span>
  );
}
