import type { Seen } from '../../systems/queries/index.ts';
import { fitsScreen, interrupts, isBrief, isOver, type Lesson, lessonFor, waits } from './lessons.ts';

/** A hint is shown for `read`, or for `brief`. One that is cut short before `glanced` does not count as seen. */
export const HINT_MS = { glanced: 1500, brief: 2600, read: 4500 };

/** Where the names of the lessons that have been learnt are kept. */
interface Memory {
  learnt(): readonly string[];
  remember(lesson: Lesson): void;
}

/** Keeps one hint up for long enough to be read, and remembers that it was. */
export class Teacher {
  lesson: Lesson | null = null;
  private shownMs = 0;
  private wasOver = false;

  constructor(private readonly memory: Memory) {}

  /** `readableMs` is how long the hint could be read since the last call. */
  watch(seen: Seen, readableMs: number): void {
    this.shownMs += readableMs;
    if (this.lesson) this.follow(this.lesson, seen, readableMs > 0);
    const { lesson } = this;
    const next = lessonFor(seen, this.memory.learnt());
    if (next === lesson) return;
    if (lesson && (this.wasOver || !waits(lesson))) {
      if (!next || !interrupts(next, lesson)) return;
      if (this.shownMs >= HINT_MS.glanced) this.memory.remember(lesson);
    }
    this.turnTo(next);
  }

  private follow(lesson: Lesson, seen: Seen, isReadable: boolean): void {
    this.wasOver ||= isOver(lesson, seen);
    const wasGlanced = this.shownMs >= HINT_MS.glanced;
    const isRead = !waits(lesson) && this.shownMs >= HINT_MS[isBrief(lesson) ? 'brief' : 'read'];
    // One whose chance went by while it was hidden would come up in the middle of something else.
    const isCutShort = !fitsScreen(lesson, seen) || (this.wasOver && !isReadable);
    const isLearnt = isRead || (wasGlanced && (this.wasOver || (isCutShort && !waits(lesson))));
    if (isLearnt) this.memory.remember(lesson);
    if (isLearnt || isCutShort) this.turnTo(null);
  }

  private turnTo(lesson: Lesson | null): void {
    this.lesson = lesson;
    this.shownMs = 0;
    this.wasOver = false;
  }
}
