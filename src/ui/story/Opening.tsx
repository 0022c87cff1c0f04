import './overPlay.css';
import { useState } from 'preact/hooks';
import { ticks } from '../../rules/units.ts';
import type { Seen } from '../../systems/queries/index.ts';
import { useListener, useUi, useWatch } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { openingPages } from './tales.ts';

const PAGE_MS = 4500;

/** By the act's clock, so that it waits in menus and duels, and goes on after a reload. */
function pageIn({ world: { run } }: Seen): number | null {
  const isOn = run?.story?.hasOpening && run.bossesBeaten === 0;
  return isOn ? Math.floor(run.clockTicks / ticks(PAGE_MS)) : null;
}

/** Told over the start of a player's first descent. Interact, or a press on it, ends it. */
export function Opening() {
  const ui = useUi();
  const [isSkipped, setSkipped] = useState(false);
  const place = useWatch(pageIn);
  const isAfoot = useWatch((game) => game.isAfoot);
  const hasWords = useLaterWords(place !== null);
  const page = hasWords && isAfoot && !isSkipped && place !== null ? openingPages(ui)[place] : undefined;
  useListener(ui.game.performed, ({ type }) => page && type === 'interact' && setSkipped(true));
  return (
    <div class="story-opening" aria-live="polite">
      {page && (
        <Pressable key={place} tabIndex={-1} description={ui.t('tale.skip')} onPress={() => setSkipped(true)}>
          {page.text}
        </Pressable>
      )}
    </div>
  );
}
