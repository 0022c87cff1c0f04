import { useRef } from 'preact/hooks';
import { SPEEDS, type Viewer } from '../../app/replays/viewer.ts';
import { usePolled, useUi } from '../context.ts';
import { useLayer } from '../focus/useLayer.ts';
import { Button, type ButtonProps } from '../parts/Button.tsx';
import { Glyph } from '../parts/Glyph.tsx';
import { clockText } from '../screens/resultText.ts';
import { noteOn, whereText } from './replayText.ts';

/** The controls lie over the hand and the card slots, so they fade when they have been left alone this long. */
const FADE_AFTER_MS = 3000;

/** Its words may change as it is pressed, and it may still be pressed again at once. */
function Key(props: ButtonProps) {
  return <Button data-cycles {...props} />;
}

export function ReplayControls({ viewer }: { viewer: Viewer }) {
  const ui = useUi();
  const { t, playback } = ui;
  const stirredAt = useRef(performance.now());
  const { index, isSeeking, isPlaying, speed, time, note, isFaded } = usePolled(() => ({
    index: viewer.seeking ?? viewer.index,
    isSeeking: viewer.seeking !== null,
    isPlaying: viewer.isPlaying,
    speed: viewer.speed,
    time: clockText(ui, viewer.game.world.run?.ticks ?? 0),
    note: noteOn(ui, viewer),
    isFaded: viewer.isPlaying && performance.now() - stirredAt.current > FADE_AFTER_MS,
  }));
  const where = whereText(ui, viewer);

  function stir(): void {
    stirredAt.current = performance.now();
  }

  function onKey(code: string): boolean {
    stir();
    if (code === 'Escape') playback.close();
    return code === 'Escape';
  }

  function quicken(): void {
    viewer.speed = SPEEDS.find((each) => each > viewer.speed) ?? SPEEDS[0];
  }

  const ref = useLayer({ onKey });
  return (
    <div ref={ref} class="replay" role="dialog" aria-label={t('replay.name')} onPointerMove={stir} onPointerUp={stir}>
      {viewer.hasOlderRules && !isFaded && <p class="replay-note">{t('replay.older')}</p>}
      <p class="replay-note" role="status">
        {note}
      </p>
      <div class="replay-controls" data-faded={isFaded} onFocusIn={stir}>
        <Key name={t('replay.back')} onPress={() => viewer.back()}>
          <Glyph name="back" />
        </Key>
        <Key name={isPlaying ? t('replay.pause') : t('replay.play')} first onPress={() => viewer.togglePlaying()}>
          <Glyph name={isPlaying ? 'pause' : 'play'} />
        </Key>
        <Key name={t('replay.forward')} onPress={() => viewer.forward()}>
          <Glyph name="forward" />
        </Key>
        <Key name={t('replay.speedName', { speed })} onPress={quicken}>
          {t('replay.speed', { speed })}
        </Key>
        <Key name={t('replay.close')} onPress={() => playback.close()}>
          <Glyph name="close" />
        </Key>
        <label class="replay-controls-rooms" aria-busy={isSeeking}>
          <span aria-hidden="true">
            {where} <b>{time}</b>
          </span>
          <input
            type="range"
            min={0}
            max={viewer.replay.chapters.length - 1}
            value={index}
            aria-label={t('replay.rooms')}
            aria-valuetext={where}
            onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
          />
        </label>
      </div>
    </div>
  );
}
