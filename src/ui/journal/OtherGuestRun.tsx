import { useState } from 'preact/hooks';
import { reopenDiscarding, showLinkOf } from '../../app/guestLink.ts';
import { useUi } from '../context.ts';
import { Above } from '../parts/Above.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';
import { clockText } from '../screens/resultText.ts';

/** A guest has one slot. Where it holds another link's unfinished run, that run is shown and the player chooses. */
export function OtherGuestRun() {
  const ui = useUi();
  const { t, game, otherGuestLink } = ui;
  const [isAsking, setAsking] = useState(true);
  const { run } = game.world;
  if (!isAsking || otherGuestLink === null || !run) return null;
  const question = t('guestRun.question');
  const consequence = t('guestRun.consequence', { seed: run.seed, time: clockText(ui, run.ticks) });
  const keep = (): void => {
    showLinkOf(otherGuestLink);
    setAsking(false);
  };
  return (
    <Above>
      <Dialog name={question} description={consequence} onBack={keep}>
        <Panel heading={question} class="confirm guest-run">
          <p>{consequence}</p>
          <div class="row">
            <Button first onPress={keep}>
              {t('guestRun.keep')}
            </Button>
            <Button tone="danger" onPress={reopenDiscarding}>
              {t('guestRun.discard')}
            </Button>
          </div>
        </Panel>
      </Dialog>
    </Above>
  );
}
