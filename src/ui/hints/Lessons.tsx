import './lessons.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../app/game.ts';
import { boxOf } from '../../platform/screen.ts';
import { overlaps } from '../../rules/geometry.ts';
import { bossInFight } from '../../systems/queries/index.ts';
import { usePolled, useUi, useWatch } from '../context.ts';
import { coversFight } from './cover.ts';
import { LessonLine } from './LessonLine.tsx';
import type { Lesson } from './lessons.ts';
import { Teacher } from './teacher.ts';

/** So that it does not blink as one fighter after another passes beneath it. */
const STAYS_AWAY_MS = 600;
const LOOK_EVERY_MS = 200;

function isInTheWay(game: Game, lesson: Lesson | null, line: Element | null | undefined): boolean {
  if (!line || game.screen !== 'play') return false;
  // A boss's health is shown in the same place. Only its masks are worth a hint there, and that one stands clear of it.
  if (bossInFight(game) && lesson !== 'masks') return true;
  // Nothing presses in the village, so there one thing is said at a time.
  if (!game.world.run && (game.message || game.speech.current)) return true;
  const box = boxOf(line);
  const messages = [...document.querySelectorAll('.message p, .hint')];
  return messages.some((message) => overlaps(box, boxOf(message))) || coversFight(game, box);
}

function Teaching() {
  const { game, settings } = useUi();
  const ref = useRef<HTMLDivElement>(null);
  const givesWay = useRef(false);
  const awayUntil = useRef(0);
  const looked = useRef<{ line?: Element | null; revision?: number; readableMs: number }>({ readableMs: 0 });
  const [teacher] = useState(
    () =>
      new Teacher({
        learnt: () => settings.values.hintsSeen,
        remember: (lesson) => settings.change({ hintsSeen: [...settings.values.hintsSeen, lesson] }),
      }),
  );

  useLayoutEffect(
    () =>
      game.frames.listen(() => {
        if (game.paused) return;
        const line = ref.current?.firstElementChild;
        const { revision } = game.changes;
        const last = looked.current;
        last.readableMs += game.clock.frameMs * game.clock.assistedSpeed;
        // Choosing a hint and measuring the page are dear, so both are done about as often as the menus look at the game.
        if (line === last.line && revision === last.revision && last.readableMs < LOOK_EVERY_MS) return;
        looked.current = { line, revision, readableMs: 0 };
        if (line !== last.line) awayUntil.current = 0;
        if (isInTheWay(game, teacher.lesson, line)) awayUntil.current = game.nowMs + STAYS_AWAY_MS;
        givesWay.current = game.screen === 'play' && game.nowMs < awayUntil.current;
        teacher.watch(game, givesWay.current ? 0 : last.readableMs);
      }),
    [game, teacher],
  );

  const lesson = usePolled(() => teacher.lesson);
  const isCovering = usePolled(() => givesWay.current);
  const isPaused = useWatch(({ paused }) => paused);
  const duel = useWatch(({ world }) => world.run?.duel?.kind);
  return (
    <div
      ref={ref}
      class="lesson"
      data-lesson={lesson}
      data-duel={duel}
      data-hidden={isPaused || isCovering}
      aria-live="polite"
    >
      {lesson && <LessonLine key={lesson} lesson={lesson} />}
    </div>
  );
}

/** One line of teaching. It gives way to a message, and to whatever must be watched beneath it. */
export function Lessons() {
  const { settings, teaches } = useUi();
  return useWatch((game) => teaches && settings.values.hints && !game.isPiloted) ? <Teaching /> : null;
}
