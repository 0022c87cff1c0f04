import type { MonsterDef } from '../../../content/index.ts';
import { unlockMetres } from '../../../rules/monsterStats.ts';
import { pickWeighted } from '../../../rules/rng.ts';
import { metresAt } from '../../place/overworld/index.ts';
import { reinforce } from '../../realtime/monsters/index.ts';
import { emit, type Play } from '../../sim.ts';

/** The gate is measured where the monster is placed, not where the hero is. */
function kindsAt({ content }: Play, x: number): MonsterDef[] {
  const metres = metresAt(content, x);
  return content.monsters
    .all()
    .filter(({ level, wildsWeight }) => wildsWeight > 0 && unlockMetres(level, content.wilds.distance) <= metres);
}

function passMilestones(play: Play, metres: number): void {
  const { content, run } = play;
  const every = content.wilds.milestoneMetres;
  const passed = Math.floor(metres / every) * every;
  if (passed > run.farthestMetres) emit(play, 'milestoneReached', { metres: passed });
  run.farthestMetres = Math.max(run.farthestMetres, Math.floor(metres));
}

export function runWilds(play: Play): void {
  const { content, place, run } = play;
  if (run.kind !== 'wilds') return;
  const { alive, camps, reinforcement } = content.wilds;
  const metres = Math.max(0, metresAt(content, place.avatar.body.x));
  passMilestones(play, metres);
  if (!content.features.spawning.enabled) return;
  const usual = Math.min(alive.most, alive.first + Math.floor(metres / alive.metresPerMore));
  reinforce(play, reinforcement, {
    wanted: run.siege ? 0 : usual + (run.followers ? camps.pursuers : 0),
    budget: Number.POSITIVE_INFINITY,
    room: null,
    allows: ({ x }) => kindsAt(play, x).length > 0,
    pickKind: ({ x }) => pickWeighted(run.rng.packs, kindsAt(play, x), ({ wildsWeight }) => wildsWeight).id,
  });
}
