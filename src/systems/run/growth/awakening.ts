import { maxLevelOf, type Pair, pairsOf } from '../../../content/index.ts';
import {
  CHEST,
  type CommandOf,
  type EventOf,
  type HeldActive,
  noteFound,
  type Refusal,
} from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { heldLevel, raiseAnyCard } from './build.ts';

/** What a chest would offer this active: one awakening for each of its passives that is held. */
function ripePairs({ content, run: { build } }: Play, { id, level, awakened }: HeldActive): Pair[] {
  if (awakened || level < maxLevelOf(content, id)) return [];
  return pairsOf(content, id).filter(({ passive }) => heldLevel(build, passive) > 0);
}

/** The actives at their highest level with a paired passive held: the next chest awakens them all. */
export function readyToAwaken(play: Play): HeldActive[] {
  return play.run.build.actives.filter((held) => ripePairs(play, held).length > 0);
}

function awaken(play: Play, held: HeldActive, awakening: string): void {
  Object.assign(held, { awakened: true, awakening, cooldownTicks: 0 });
  noteFound(play.world, awakening);
  emit(play, 'cardAwakened', { card: held.id, awakening });
}

/** A chest with nothing to awaken raises a held card. An active with several ways to go waits for the player's choice. */
export function growFromChest(play: Play, { look }: EventOf<'boxOpened'>): void {
  if (look !== CHEST) return;
  const queue = play.run.awakenings;
  const ready = readyToAwaken(play).filter((held) => !ripePairs(play, held).some(({ id }) => queue.includes(id)));
  for (const held of ready) {
    const ids = ripePairs(play, held).map(({ id }) => id);
    queue.push(...ids);
    if (ids[0] && ids.length === 1) awaken(play, held, ids[0]);
  }
  if (ready.length === 0) raiseAnyCard(play);
}

/** The active whose turn it is to be shown, if it has yet to be given its awakening. */
function undecided({ content, run }: Play): HeldActive | undefined {
  const next = content.awakenings.find(run.awakenings[0] ?? '');
  return run.build.actives.find(({ id, awakened }) => id === next?.active && !awakened);
}

/** The awakenings between which the player must choose now; none if there is no such choice. */
export function awakeningChoices(play: Play): string[] {
  const held = undecided(play);
  return play.run.awakenings.filter((id) => play.content.awakenings.get(id).active === held?.id);
}

export function chooseAwakening(play: Play, { index }: Pick<CommandOf<'chooseAwakening'>, 'index'>): Refusal | null {
  const [held, choices] = [undecided(play), awakeningChoices(play)];
  const chosen = choices[index];
  if (!held || !chosen) return 'noSuchChoice';
  play.run.awakenings = [chosen, ...play.run.awakenings.filter((id) => !choices.includes(id))];
  awaken(play, held, chosen);
  return null;
}

/** If a choice is open it takes the first, so a script that knows only this command is never stuck. */
export function dismissAwakening(play: Play): null {
  if (undecided(play)) chooseAwakening(play, { index: 0 });
  play.run.awakenings.shift();
  return null;
}
