import { countsForProfile } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { RunDeeds } from '../deeds/RunDeeds.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { RunSummary } from './RunSummary.tsx';
import { endingText, TICKS_PER_SECOND } from './resultText.ts';
import { retryOf } from './retry.ts';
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
  const heading = t(`result.outcome.${run.ending.outcome}`);
  const retry = (): void => game.send(retryOf(game, run));
  const dismiss = (): void => game.send({ type: 'dismissResult' });
  const { guest } = game.world.home;
  // After a first run, or an ending, the village has something to say.
  const leadsHome = run.story?.hasOpening === true || (game.content.acts.get(run.act).closed && !run.ending.cause);

  return (
    <Dialog name={heading} description={endingText(ui, run.ending)} onBack={dismiss}>
      <RunSummary run={run} aside={countsForProfile(game.world) && <RunDeeds />}>
        <div class="row">
          {run.kind === 'descent' && (
            <Button tone={leadsHome ? 'plain' : 'primary'} onPress={run.daily ? retry : () => ui.startRun(run.night)}>
              {t('result.again')}
            </Button>
          )}
          <Button
            tone={leadsHome ? 'primary' : 'plain'}
            first={leadsHome}
            name={guest ? t('result.continue') : t('result.continueHome')}
            onPress={dismiss}
          >
            {guest ? t('result.continue') : t('village.name')}
          </Button>
          {run.kind === 'descent' && !run.daily && <Button onPress={retry}>{t('journal.retry')}</Button>}
          <Button onPress={wait}>{t('resultWait.stay')}</Button>
        </div>
        <Countdown isWaiting={isWaiting} />
      </RunSummary>
    </Dialog>
  );
}
