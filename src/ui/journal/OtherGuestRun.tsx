import { useState } from 'preact/hooks';
import { reopenDiscarding, showLinkOf } from '../../app/guestLink.ts';
import { useUi } from '../context.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { clockText } from '../screens/resultText.ts';

/** A guest has one slot. Where it holds another link's unfinished run, that run is shown and the player chooses. */
export function OtherGuestRun() {
  const ui = useUi();
  const { t, game, otherGuestLink } = ui;
  const [isAsking, setAsking] = useState(true);
  const { run } = game.world;
  if (!isAsking || otherGuestLink === null || !run) return null;
  const keep = (): void => {
    showLinkOf(otherGuestLink);
    setAsking(false);
  };
  return (
    <Confirm
      class="guest-run"
      question={t('guestRun.question')}
      consequence={t('guestRun.consequence', { seed: run.seed, time: clockText(ui, run.ticks) })}
      action={t('guestRun.discard')}
      cancel={t('guestRun.keep')}
      onConfirm={reopenDiscarding}
      onCancel={keep}
    />
  );
}
