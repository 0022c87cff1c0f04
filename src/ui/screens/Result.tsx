import './menus.css';
import type { Cause } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { TICK_MS } from '../../rules/units.ts';
import { cardsOf, LevelPips } from '../cards/BuildCard.tsx';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Panel } from '../parts/Panel.tsx';

const TICKS_PER_SECOND = 1000 / TICK_MS;

function causeText({ t }: Language, cause: Cause | null): string {
  if (cause?.kind === 'monster') return t('result.cause.monster', { monster: t(`monster.${cause.monster}`) });
  return t(`result.cause.${cause?.kind ?? 'none'}`);
}

function Countdown() {
  const { t } = useUi();
  const seconds = useWatch(({ world }) => Math.ceil((world.run?.ending?.ticksLeft ?? 0) / TICKS_PER_SECOND));
  return (
    <p class="note" role="timer">
      {t('result.countdown', { seconds })}
    </p>
  );
}

export function Result() {
  const ui = useUi();
  const { t, game } = ui;
  const { run } = game.world;
  if (!run?.ending) return null;
  const { outcome, cause, banked } = run.ending;
  const heading = t(`result.outcome.${outcome}`);
  const seconds = Math.floor(run.ticks / TICKS_PER_SECOND);
  const figures = [
    { name: t('result.kills'), value: t('common.amount', { amount: run.kills }) },
    { name: t('result.time'), value: t('result.clock', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 }) },
    { name: t('result.carried'), value: t('common.amount', { amount: run.credits }), icon: 'coin' },
    { name: t('result.banked'), value: t('common.amount', { amount: banked }), icon: 'coin' },
  ];
  const dismiss = (): void => game.send({ type: 'dismissResult' });

  return (
    <Dialog name={heading} guarded onBack={dismiss}>
      <Panel heading={heading} class={`result ${outcome}`}>
        <p>{causeText(ui, cause)}</p>
        <dl class="figures">
          {figures.map(({ name, value, icon }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {icon && <Icon name={icon} />} {value}
              </dd>
            </div>
          ))}
        </dl>
        <ul class="result-build" aria-label={t('pause.build')}>
          {cardsOf(run.build).map((card) => (
            <li key={card.id} aria-label={t('face.levelled', { name: t(`card.${card.id}`), level: card.level })}>
              <Icon name={card.id} />
              <LevelPips card={card} />
            </li>
          ))}
        </ul>
        <Button tone="primary" onPress={ui.startRun}>
          {t('result.again')}
        </Button>
        <Countdown />
      </Panel>
    </Dialog>
  );
}
