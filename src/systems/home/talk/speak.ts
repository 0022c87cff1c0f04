import type { Line, LineMoment } from '../../../content/index.ts';
import { emit, type Sim } from '../../sim.ts';
import { countOf, countsForProfile } from '../record/index.ts';
import { chooseLine, replyTo } from './choose.ts';

function say(sim: Sim, line: Line): void {
  const { heard } = sim.world.home.record.talk;
  const run = countOf(sim, 'runs');
  const before = heard.find((each) => each.line === line.id);
  if (before) before.run = run;
  else heard.push({ line: line.id, run });
  emit(sim, 'lineSpoken', { speaker: line.speaker, line: line.id });
  const reply = replyTo(sim, line);
  if (reply) say(sim, reply);
}

/** One of them says the best line for that moment. Returns whether there was one. */
export function speak(sim: Sim, moment: LineMoment, speakers: readonly string[]): boolean {
  const chosen = countsForProfile(sim.world) && chooseLine(sim, moment, speakers);
  if (chosen) say(sim, chosen.line);
  return Boolean(chosen);
}
