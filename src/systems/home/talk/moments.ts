import type { CommandOf, EventOf, Refusal } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import type { Seen, Sim, Stage } from '../../sim.ts';
import { countsForProfile } from '../record/index.ts';
import { villagers } from '../village/index.ts';
import { chooseLine } from './choose.ts';
import { speak } from './speak.ts';

/** Each villager has one say between two runs. */
function yetToSpeak(seen: Seen) {
  const { spoken } = seen.world.home.record.talk;
  return villagers(seen).filter(({ id }) => !spoken.includes(id));
}

/** The villagers who have something to say that has never been heard. */
export function peopleWithNews(seen: Seen): string[] {
  const { world } = seen;
  if (!countsForProfile(world) || (world.run && !world.run.ending)) return [];
  return yetToSpeak(seen).flatMap(({ id }) => (chooseLine(seen, 'talk', [id])?.isNew ? id : []));
}

function haveSay(sim: Sim, person: string): void {
  if (speak(sim, 'talk', [person])) sim.world.home.record.talk.spoken.push(person);
}

export function talk(stage: Stage, { person }: CommandOf<'talk'>): Refusal | null {
  if (!villagers(stage).some(({ id }) => id === person)) return 'noSuchTarget';
  if (yetToSpeak(stage).some(({ id }) => id === person)) haveSay(stage, person);
  return null;
}

/** Villagers speak to a hero who stops beside them. */
export function hearVillagers(stage: Stage): void {
  const { body, steering, asleep } = stage.place.avatar;
  if (asleep || steering.move !== 0 || !body.grounded) return;
  const earshot = px(stage.content.rules.lines.earshot);
  for (const { id, x } of yetToSpeak(stage)) if (Math.abs(x - body.x) <= earshot) haveSay(stage, id);
}

export function greetReturn(sim: Sim): void {
  const { home } = sim.world;
  if (!countsForProfile(sim.world)) return;
  Object.assign(home.record.talk, { spoken: [], heroId: home.heroId });
  speak(
    sim,
    'return',
    villagers(sim).map(({ id }) => id),
  );
}

export function speakAtEntrance(sim: Sim, { monster }: EventOf<'bossAppeared'>): void {
  speak(sim, 'entrance', [monster]);
}

export function speakAtFall(sim: Sim, { boss }: EventOf<'bossBeaten'>): void {
  speak(sim, 'fall', [boss]);
}

export function speakWhenFound(sim: Sim, { person }: EventOf<'personFound'>): void {
  speak(sim, 'found', [person]);
}

export function speakWhenFreed(sim: Sim, { person }: EventOf<'personFreed'>): void {
  speak(sim, 'freed', [person]);
}
