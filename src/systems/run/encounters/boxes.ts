import { type Box, CHEST, type EventOf, newId, WAGER } from '../../../entities/index.ts';
import { boxOnFeet, distance, inflate, overlaps, type Point } from '../../../rules/geometry.ts';
import { areaShare, boxCount } from '../../../rules/hordes.ts';
import { pick, randomInt } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { perkOf } from '../../home/hero/index.ts';
import type { JumpGraph } from '../../place/navigation/index.ts';
import { actOf, emit, type Play, type Stage } from '../../sim.ts';
import { isOdd, openOddBox, placeOddBox, stakeOf } from './oddBoxes.ts';

function countFor({ content, place, run }: Play, room: number): number {
  const { count, luck } = content.rules.encounters.boxes;
  const areas = new Map(
    place.map.rooms.filter(({ kind }) => kind === 'horde').map(({ id, bounds }) => [id, bounds.w * bounds.h]),
  );
  const share = areaShare(areas.get(room) ?? 0, [...areas.values()]);
  return boxCount(share, randomInt(run.rng.loot, { min: -luck, max: luck }), count);
}

/** Clear floor, nearest the hero first, apart from each other and out of the doorways. */
function floorNearHero({ content, place }: Play, graph: JumpGraph, wanted: number): Point[] {
  const start = graph.spotFor(place.avatar.body);
  if (!start) return [];
  const spacing = px(content.rules.encounters.boxes.spacing);
  const doorways = place.barriers.map(({ rect }) => inflate(rect, px(1) / 2));
  const chosen: Point[] = [];
  for (const spot of graph.roundTripsFrom(start).sort((a, b) => graph.cost(a, start) - graph.cost(b, start))) {
    const inDoorway = doorways.some((door) => overlaps(door, boxOnFeet(spot, content.rules.movement.bodyPx)));
    if (spot !== start && !inDoorway && chosen.every((other) => distance(other, spot) >= spacing)) chosen.push(spot);
    if (chosen.length === wanted) break;
  }
  return chosen;
}

/** Returns how many were placed, not counting an odd one. */
export function placeBoxes(play: Play, room: number, graph: JumpGraph): number {
  const { loot } = play.run.rng;
  const wanted = countFor(play, room);
  const floor = floorNearHero(play, graph, wanted + 1);
  const spots = floor.slice(0, wanted);
  for (const { x, y } of spots) {
    const look = pick(loot, play.content.rules.encounters.boxes.looks);
    const credits = randomInt(loot, actOf(play).creditsPerBox);
    play.place.boxes.push({ id: newId(play.world), room, look, credits, opened: false, x, y });
  }
  const spare = floor[wanted];
  if (spare) placeOddBox(play, room, spare);
  return spots.length;
}

export function placeChest(play: Play, room: number, { x, y }: Point): void {
  const credits = randomInt(play.run.rng.loot, actOf(play).creditsPerBox) * play.content.rules.encounters.chestBoxes;
  play.place.boxes.push({ id: newId(play.world), room, look: CHEST, credits, opened: false, x, y });
}

export function leaveEliteChest(play: Play, { kind, room }: EventOf<'duelWon'>): void {
  if (kind !== 'elite' || room === null) return;
  const focus = play.place.map.rooms[room]?.focus;
  if (focus) placeChest(play, room, focus);
}

function boxesInReach({ content, place }: Stage): Box[] {
  const reach = px(content.rules.encounters.boxes.reach);
  return place.boxes.filter((box) => !box.opened && distance(box, place.avatar.body) <= reach);
}

/** An odd box takes a press of its own, with no other in reach. */
export function boxesToOpen(stage: Stage): Box[] {
  const { content, place } = stage;
  const inReach = boxesInReach(stage);
  const near = inReach.filter((box) => !isOdd(box));
  if (near.length === 0) return inReach.slice(0, 1);
  const together = px(content.rules.encounters.boxes.openTogether);
  const isBeside = (box: Box): boolean =>
    box.look !== CHEST && box.room !== null && near.some((at) => at.room === box.room && distance(at, box) <= together);
  return place.boxes.filter((box) => near.includes(box) || (!box.opened && !isOdd(box) && isBeside(box)));
}

export function openBoxes(play: Play): void {
  for (const box of boxesToOpen(play)) {
    // With nothing to stake, a wager is a plain box with the least that any has.
    if (box.look === WAGER && stakeOf(play, box) === 0) box.credits = actOf(play).creditsPerBox.min;
    else if (isOdd(box)) {
      openOddBox(play, box);
      continue;
    }
    box.opened = true;
    const held = play.content.features.credits.enabled ? box.credits : 0;
    const credits = Math.floor((held * (100 + perkOf(play, 'creditsPercent'))) / 100);
    play.run.credits += credits;
    emit(play, 'boxOpened', { id: box.id, room: box.room, look: box.look, credits, x: box.x, y: box.y });
  }
}
