import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Spoken } from '../../app/view/speech.ts';
import { CONTROLS, PAD } from '../../platform/input/index.ts';
import { useListener, useNews, useUi, useWatch } from '../context.ts';
import { KeyCap } from '../parts/KeyCap.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { lineText, readingMs, speakerName } from './lineText.ts';
import { Said } from './Said.tsx';

const SKIP = { keys: 'Enter', pad: PAD.east };

/** It lies over the play and stops nothing. It goes by itself, unless the pointer rests on it. */
function Caption({ spoken }: { spoken: Spoken }) {
  const ui = useUi();
  const { t, game, focus, controls, settings } = ui;
  const [isHeld, setHeld] = useState(false);
  const skip = (): void => game.speech.dismiss(spoken);
  const ms = readingMs(lineText(ui, spoken.line));
  // Whoever has asked the result to wait reads at their own pace, wherever nothing can attack them.
  const waits = isHeld || (settings.values.resultWaits && !game.world.run);
  useEffect(() => {
    const timer = waits ? undefined : window.setTimeout(() => game.speech.dismiss(spoken), ms);
    return () => clearTimeout(timer);
  }, [game, spoken, ms, waits]);
  useListener(focus.spare, (code) => {
    const isTheHeros = CONTROLS.some((control) => controls.is(control, code));
    if (Object.values(SKIP).includes(code) && !isTheHeros) skip();
  });
  return (
    <button
      type="button"
      class="speech"
      data-afield={game.world.run ? '' : undefined}
      tabIndex={-1}
      onClick={skip}
      onPointerMove={({ pointerType }) => setHeld(pointerType === 'mouse')}
      onPointerLeave={() => setHeld(false)}
    >
      <Said line={spoken.line}>
        <small>
          <KeyCap {...SKIP} /> {game.speech.hasMore ? t('speech.next') : t('speech.skip')}
        </small>
      </Said>
    </button>
  );
}

/** Shows, sounds and reads out each line in its turn. One that is said under a menu waits for it to close. */
export function SpeechLine() {
  const ui = useUi();
  const { game, audio } = ui;
  const { screen, paused } = useWatch((game) => ({ screen: game.screen, paused: game.paused }));
  useNews(game.speech.changes);
  const spoken = useLaterWords(screen !== 'title') ? game.speech.current : undefined;
  const [told, setTold] = useState<Spoken>();
  const isShown = screen === 'play' && !paused;
  // The village's menus show it themselves.
  const isDue = isShown || (screen === 'play' && !game.world.run);
  useLayoutEffect(() => {
    if (!spoken || !isDue || spoken === told) return;
    setTold(spoken);
    const { bosses, sounds } = game.content;
    audio.playUi(bosses.has(spoken.speaker) ? 'lordSpeaks' : 'personSpeaks', sounds.speakers[spoken.speaker]);
  }, [game, audio, spoken, isDue, told]);
  return (
    <>
      {spoken && isShown && <Caption key={spoken.line} spoken={spoken} />}
      <div class="spoken" aria-live="polite">
        {told && told === spoken && (
          <p key={told.line}>
            {ui.t('speech.aloud', { name: speakerName(ui, game.content, told.speaker), text: lineText(ui, told.line) })}
          </p>
        )}
      </div>
    </>
  );
}
