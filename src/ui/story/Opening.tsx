import './overPlay.css';
import { useState } from 'preact/hooks';
import type { Game } from '../../app/game.ts';
import { TICK_MS } from '../../rules/units.ts';
import { isOpeningAct } from '../../systems/queries/index.ts';
import { useListener, useUi, useWatch } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { openingPages } from './tales.ts';
import { Teller } from './teller.ts';

function momentOf({ world: { run, place }, screen, message }: Game) {
  return {
    clockMs: (run?.clockTicks ?? 0) * TICK_MS,
    isFighting: screen !== 'play' || Boolean(place?.encounter),
    isBusy: message !== null,
  };
}

function Page() {
  const ui = useUi();
  const [isSkipped, setSkipped] = useState(false);
  const [teller] = useState(() => new Teller(momentOf(ui.game).clockMs));
  const place = useWatch((game) => teller.pageAt(momentOf(game)));
  const isAfoot = useWatch((game) => game.isAfoot);
  const page = useLaterWords() && isAfoot && !isSkipped && place !== null ? openingPages(ui)[place] : undefined;
  // By the time that a box can be opened, Interact is meant for that.
  useListener(
    ui.game.performed,
    ({ type }) => page && type === 'interact' && ui.game.world.place?.fights === 0 && setSkipped(true),
  );
  return page ? (
    <Pressable key={place} tabIndex={-1} description={ui.t('tale.skip')} onPress={() => setSkipped(true)}>
      {page.text}
    </Pressable>
  ) : null;
}

/** Told in the first quiet moments of a player's first descent. Interact, or a press on it, ends it. */
export function Opening() {
  return (
    <div class="story-opening" aria-live="polite">
      {useWatch(isOpeningAct) && <Page />}
    </div>
  );
}
