import { missingInEnglish } from './checkNames.ts';
import { checkProfileConditions } from './checkRecord.ts';
import type { Content } from './content.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { Line, LineMoment } from './schemas/lines.ts';

function momentsOf({ bosses, village, wanderers }: Content, speaker: string): LineMoment[] {
  if (bosses.has(speaker)) return ['entrance', 'fall', 'reply'];
  if (wanderers.has(speaker)) return ['talk', 'return', 'found', 'freed', 'reply'];
  return village.people.some(({ id }) => id === speaker) ? ['talk', 'return', 'reply'] : [];
}

/** Whether the lines that must come before it, by `after` or `next`, lead back to it. */
function waitsForItself(lines: readonly Line[], start: Line): boolean {
  const before = (line: Line) => lines.filter(({ id, next }) => line.after.includes(id) || next === line.id);
  const earlier = new Set(before(start));
  for (const line of earlier) for (const each of before(line)) earlier.add(each);
  return earlier.has(start);
}

function* checkLine(content: Content, line: Line): Problems {
  const { lines } = content;
  const { id, speaker, on, next } = line;
  const [file, place] = [`lines/${speaker}.json`, id.slice(speaker.length + 1)];
  const moments = momentsOf(content, speaker);
  if (moments.length === 0) yield { file, place, cause: `there is no person or boss "${speaker}" to say it` };
  else if (!moments.includes(on)) yield { file, place, cause: `"${speaker}" speaks only on: ${moments.join(', ')}` };
  yield* checkProfileConditions(content, file, `${place}.when`, line.when);
  yield* allReferTo(file, `${place}.after`, line.after, lines);
  if (next) yield* refersTo(file, `${place}.next`, next, lines);
  if (next && (lines.find(next)?.on ?? 'reply') !== 'reply')
    yield { file, place: `${place}.next`, cause: `"${next}" must have "on": "reply"` };
  if (on === 'reply' && !lines.all().some((other) => other.next === id))
    yield { file, place, cause: 'no line has this reply as its "next"' };
  if ((line.after.length > 0 || on === 'reply') && waitsForItself(lines.all(), line))
    yield { file, place, cause: 'it can only be said after itself' };
}

export function* checkLines(content: Content): Problems {
  for (const line of content.lines.all()) yield* checkLine(content, line);
  const keys = content.lines.ids().map((id) => `line.${id}`);
  for (const place of missingInEnglish(content, keys)) {
    yield { file: 'strings/en/later/lines.json', place, cause: 'its words are missing' };
  }
}
