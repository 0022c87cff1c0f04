import './menus.css';
import { assistsText } from '../access/assistText.ts';
import { cardsOf, LevelPips } from '../cards/BuildCard.tsx';
import { DamageBars } from '../codex/DamageBars.tsx';
import { damageRows } from '../codex/damage.ts';
import { useUi, useWatch } from '../context.ts';
import { Reached } from '../descent/Reached.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Figures } from '../parts/Figures.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Panel } from '../parts/Panel.tsx';
import { endingText, lossTexts, resultFigures, TICKS_PER_SECOND } from './resultText.ts';
import { useResultWait } from './useResultWait.ts';

function Countdown({ isWaiting }: { isWaiting: boolean }) {
  const { t, game } = useUi();
  const seconds = useWatch(({ world }) => Math.ceil((world.run?.ending?.ticksLeft ?? 0) / TICKS_PER_SECOND));
  const left = game.world.home.guest ? t('result.countdown', { seconds }) : t('result.toVillage', { seconds });
  return (
    <p class="note" role="timer">
      {isWaiting ? t('resultWait.waiting') : left}
    </p>
  );
}

export function Result() {
  const ui = useUi();
  const { t, game } = ui;
  const { run } = game.world;
  const [isWaiting, wait] = useResultWait();
  if (!run?.ending) return null;
  const { outcome } = run.ending;
  const heading = t(`result.outcome.${outcome}`);
  const losses = lossTexts(ui, run, run.ending, game.content.rules.run.deathKeepsOneIn);
  const assists = assistsText(ui, run.assists);
  const told = endingText(ui, run.ending);
  const dismiss = (): void => game.send({ type: 'dismissResult' });

  // Whoever tabs through it is reading it. Arrows may still be meant for the hero.
  function onKey(code: string): boolean {
    if (code === 'Tab') wait();
    return false;
  }

  return (
    <Dialog name={heading} description={told} guarded onBack={dismiss} onKey={onKey}>
      <Panel heading={heading} class={`result ${outcome}`}>
        <p>{told}</p>
        {run.kind === 'descent' && <Reached run={run} ending={run.ending} />}
        {assists && <p class="note">{assists}</p>}
        <Figures figures={resultFigures(ui, run, run.ending)} />
        {losses.length > 0 && (
          <p class="result-cost">
            {t('result.cost')} <b>{losses.join(' · ')}</b>
          </p>
        )}
        <ul class="result-build" aria-label={t('pause.build')}>
          {cardsOf(game.content, run.build).map((card) => (
            <li key={card.id} aria-label={t('face.levelled', { name: t(`card.${card.id}`), level: card.level })}>
              <Icon name={card.id} />
              <LevelPips card={card} />
            </li>
          ))}
        </ul>
        <div class="row">
          {run.kind === 'descent' && (
            <Button tone="primary" onPress={() => ui.startRun(run.night)}>
              {t('result.again')}
            </Button>
          )}
          <Button onPress={dismiss}>{t('result.continue')}</Button>
          <Button onPress={wait}>{t('resultWait.stay')}</Button>
        </div>
        <Countdown isWaiting={isWaiting} />
        {damageRows(run.damage).length > 0 && <DamageBars tally={run.damage} />}
      </Panel>
    </Dialog>
  );
}
