/** Now and then a secured room leaves one more box, which is a wager or a mimic. */

import { type Box, type EventOf, MIMIC, newId, WAGER } from '../../../entities/index.ts';
import { D20, rollDie } from '../../../rules/dice.ts';
import type { Point } from '../../../rules/geometry.ts';
import { createRng, pick, type Rng, random, randomInt } from '../../../rules/rng.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';

/** Streams of their own, so that the seed's other boxes are as they would be without. */
function streamFor({ run }: Play, room: number | null, purpose: string): Rng {
  return createRng(run.seed, `${purpose} ${run.act} ${room}`);
}

export function isOdd({ look }: Box): boolean {
  return look === WAGER || look === MIMIC;
}

/** After the room's own boxes, whose credits are a wager's stake. An act's first fight leaves none. */
export function placeOddBox(play: Play, room: number, { x, y }: Point): void {
  const { place, world } = play;
  const { oddBoxes } = actOf(play);
  if (!oddBoxes || place.fights <= 1) return;
  const { wager, mimic } = oddBoxes;
  const roll = random(streamFor(play, room, 'odd box'));
  if (roll >= wager.chance + mimic.chance) return;
  const look = roll < wager.chance ? WAGER : MIMIC;
  const stake = place.boxes.reduce((sum, box) => sum + (box.room === room ? box.credits : 0), 0);
  place.boxes.push({ id: newId(world), room, look, credits: look === WAGER ? stake : 0, opened: false, x, y });
}

/** No more than the hero carries. */
export function stakeOf({ run }: Pick<Play, 'run'>, { credits }: Box): number {
  return Math.min(credits, run.credits);
}

export function openOddBox(play: Play, box: Box): void {
  const { place, run } = play;
  const { oddBoxes } = actOf(play);
  const { room, x, y } = box;
  box.opened = true;
  if (box.look === MIMIC) place.boxes = place.boxes.filter((other) => other !== box);
  if (!oddBoxes) return;
  if (box.look === MIMIC) {
    spawnMonster(play, { kind: oddBoxes.mimic.monster, at: { x, y }, room, source: 'placed' }).provoked = true;
    emit(play, 'mimicWoke', { x, y });
    return;
  }
  const roll = rollDie(streamFor(play, room, 'wager'), D20);
  const won = roll >= oddBoxes.wager.winsFrom;
  const credits = stakeOf(play, box) * (won ? oddBoxes.wager.pays : 1);
  run.credits += won ? credits : -credits;
  emit(play, 'wagerSettled', { roll, won, credits, x, y });
}

export function leaveMimicsHoard(play: Play, { id, monster: kind }: EventOf<'monsterDied'>): void {
  const { content, place, world } = play;
  const { oddBoxes, creditsPerBox } = actOf(play);
  if (kind !== oddBoxes?.mimic.monster) return;
  const mimic = place.monsters.find((monster) => monster.id === id);
  if (mimic?.source !== 'placed' || mimic.duelist || mimic.room === null) return;
  const { room } = mimic;
  const { x, y } = graphOf(play, room).spotFor(mimic.body) ?? mimic.body;
  const rng = streamFor(play, room, 'hoard');
  const credits = randomInt(rng, creditsPerBox) * oddBoxes.mimic.boxes;
  const look = pick(rng, content.rules.encounters.boxes.looks);
  place.boxes.push({ id: newId(world), room, look, credits, opened: false, x, y });
}
