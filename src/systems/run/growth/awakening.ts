import { CHEST, type EventOf, type HeldActive, noteFound } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { heldLevel, raiseAnyCard } from './build.ts';

/** The actives at their highest level whose paired passive is held: the next chest awakens them all. */
export function readyToAwaken({ content, run: { build } }: Play): HeldActive[] {
  return build.actives.filter(({ id, level, awakened }) => {
    const { levels, awakening } = content.actives.get(id);
    return !awakened && awakening && level === levels.length && heldLevel(build, awakening.passive) > 0;
  });
}

function awaken(play: Play, held: HeldActive): void {
  const { awakening } = play.content.actives.get(held.id);
  if (!awakening) return;
  Object.assign(held, { awakened: true, cooldownTicks: 0 });
  play.run.awakenings.push(awakening.id);
  noteFound(play.world, awakening.id);
  emit(play, 'cardAwakened', { card: held.id, awakening: awakening.id });
}

/** A chest with nothing to awaken raises a held card. */
export function growFromChest(play: Play, { look }: EventOf<'boxOpened'>): void {
  if (look !== CHEST) return;
  const ready = readyToAwaken(play);
  for (const held of ready) awaken(play, held);
  if (ready.length === 0) raiseAnyCard(play);
}

export function dismissAwakening({ run }: Play): null {
  run.awakenings.shift();
  return null;
}
