/** Somewhere in an act stands a wishing cairn. It opens to a hero who stands still beside it. */
import { nth } from '../../../content/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { pick } from '../../../rules/rng.ts';
import { px, ticks } from '../../../rules/units.ts';
import { applyEffects } from '../../cards/effects/index.ts';
import { justInside, mapStream, roomyFloor, sealedGraph } from '../../place/dungeon/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';
import { placeChest } from './boxes.ts';

export function hideSecret(play: Play): void {
  const { content, place, run } = play;
  const { rooms, fromFocus, highestShare } = content.rules.encounters.secret;
  const hosts = place.map.rooms.filter(({ id, kind, twin }) => id > 1 && twin === null && rooms.includes(kind));
  if (!actOf(play).secret || hosts.length === 0) return;
  const rng = mapStream(content, run.seed, `secret ${run.act}`);
  const room = pick(rng, hosts);
  const graph = sealedGraph(content, place.map, room);
  const start = graph.spotFor(justInside(nth(room.doors, 1)));
  if (!start) return;
  const floor = roomyFloor(graph, start, room.doors);
  const apart = floor.filter((spot) => !room.focus || distance(spot, room.focus) >= px(fromFocus));
  const spots = (apart.length > 0 ? apart : floor).sort((a, b) => a.y - b.y);
  const { x, y } = pick(rng, spots.slice(0, Math.ceil(spots.length * highestShare)));
  place.secret = { x, y, room: room.id, ticks: 0, heard: false, found: false };
}

export function watchSecret(play: Play): void {
  const { secret, roomId, encounter, avatar } = play.place;
  if (!secret || secret.found || secret.room !== roomId || encounter) return;
  const def = actOf(play).secret;
  if (!def) return;
  const { body } = avatar;
  const { x, y, room } = secret;
  const away = distance(body, secret);
  if (!secret.heard && away <= px(def.heardWithin)) {
    secret.heard = true;
    emit(play, 'secretHeard', { x, y });
  }
  secret.ticks = body.grounded && body.vx === 0 && away <= px(def.reach) ? secret.ticks + 1 : 0;
  if (secret.ticks < ticks(def.waitMs)) return;
  secret.found = true;
  emit(play, 'secretFound', { room, x, y });
  placeChest(play, room, secret);
  applyEffects(play, def.effects, { source: 'secret' });
}
