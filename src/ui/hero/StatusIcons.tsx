import './status.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';
import { useUi, useWatch } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import { type HeroState, heroStatesOf, heroStateTip, timeLeftText } from './heroStates.ts';

function StatusIcon({ state }: { state: HeroState }) {
  const ui = useUi();
  const { t, game } = ui;
  const { kind, id, harmful, amount, time } = state;
  const tip = heroStateTip(ui, game.content, state);
  const left = time ? time.left / time.of : 1;
  const classes = ['condition', harmful && 'harmful', kind === 'slash' && left > 0 && 'waiting'];
  return (
    <Tooltip tips={[tip]} side="beside">
      <button type="button" class={classes.filter(Boolean).join(' ')} aria-label={tip.title}>
        <span class="condition-ring" style={{ '--share': kind === 'slash' ? 1 - left : left }}>
          <img src={pictureUrl(`${kind === 'ammo' ? 'items' : 'icons'}/${id}`)} alt="" />
          {kind === 'debuff' && amount > 1 && <b>{t('condition.doses', { doses: amount })}</b>}
        </span>
        {kind === 'ammo' && t('common.amount', { amount })}
        {kind === 'hunger' && t(`sheet.hunger.${id}`)}
        {time && (kind === 'slash' && left === 0 ? t('condition.ready') : timeLeftText(ui, time.left))}
      </button>
    </Tooltip>
  );
}

export function StatusIcons({ children }: { children?: ComponentChildren }) {
  const { t } = useUi();
  const states = useWatch(heroStatesOf);
  return (
    <section class="conditions" aria-label={t('condition.heading')}>
      {states.map((state) => (
        <StatusIcon key={state.id} state={state} />
      ))}
      {children}
    </section>
  );
}
