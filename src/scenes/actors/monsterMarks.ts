import { type Monster, middleOf } from '../../entities/index.ts';
import type { ArtManifest } from '../../platform/art.ts';
import { centreOf, distance, type Point, type Rect, type Size } from '../../rules/geometry.ts';
import { DANGER, LANTERN_LIGHT, SPIRIT } from '../paint/colours.ts';
import { mix, noise, progress, radians, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { isStunned } from './monsterAttackPose.ts';
import { type Puppet, rigOf } from './puppet.ts';
import { jointOf } from './rig.ts';

const CHAMPION = { scale: 1.15, crownScale: 1.35, crownPx: 14 };
const FLAMES = { riseMs: 620, pxEach: 9, fullAtPx: 100 };
const WHIRL = { periodMs: 250, linkPx: 12, windupReach: 0.35, ringPx: 58 };

export function scaleOf({ champion }: Monster): number {
  return champion ? CHAMPION.scale : 1;
}

/** From its feet to the top of its head, or of its crown. */
export function heightOf(art: ArtManifest, monster: Monster): number {
  return rigOf(art, monster.kind).height * scaleOf(monster) + (monster.champion ? CHAMPION.crownPx : 0);
}

function inWorld({ feet, facing, scale = 1 }: Puppet, { x, y }: Point): Point {
  return { x: feet.x + x * facing * scale, y: feet.y + y * scale };
}

/** Just over its head, however it leans. */
function topOf(puppet: Puppet): Point {
  const { rig, pose } = puppet;
  const head = rig.parts.find(({ name }) => name === 'head');
  const pivot = { x: head?.pivot.x ?? 0, y: -rig.height - 4 };
  return inWorld(puppet, jointOf(rig, { name: 'top', frame: '', silhouette: null, parent: 'body', pivot }, pose));
}

/** Tongues of fire that rise through a box that stands at `feet`. */
function paintFlames({ pen, now }: Picture, id: number, feet: Point, { w, h }: Size, tint: number): void {
  const count = Math.round(w / FLAMES.pxEach);
  for (const flame of span(0, count)) {
    const risen = wrap(now / FLAMES.riseMs + noise(id, flame), 1);
    const x = feet.x + ((flame + 0.5) / count - 0.5) * w + 3 * wave(now + flame * 90, 300);
    const y = feet.y - h * (mix(0.1, 0.6, noise(id, flame, 2)) + 0.5 * risen);
    const scale = (h / FLAMES.fullAtPx) * Math.sin(Math.PI * risen ** 0.5);
    pen.draw({ name: 'fx/flame', x, y, scale, tint, alpha: 0.9 });
  }
}

/** Behind a boss: fire once it is enraged, and a cold light when only its spirit is left. */
export function paintBossAura(picture: Picture, { id, size, duelist, enraged }: Monster, feet: Point): void {
  if (!duelist && !enraged) return;
  const [tint, halo] = [duelist ? SPIRIT : LANTERN_LIGHT, { w: size.w + 220, h: size.h + 220 }];
  picture.pen.draw(glow(middleOf(feet, size), halo, tint, 0.8 + 0.15 * wave(picture.now, 500)));
  paintFlames(picture, id, feet, { w: size.w + 70, h: size.h + (duelist ? 0 : 40) }, tint);
}

/** What goes round and round in a raised zone: a chain and its weight, or the blur of a weapon. */
export function paintWhirl({ pen, now }: Picture, { attack }: Monster, puppet: Puppet, zone: Rect): void {
  const reach = attack?.phase === 'windup' ? WHIRL.windupReach * progress(attack.ticks + 1, attack.length / 2) : 1;
  const middle = centreOf(zone);
  const round = (2 * Math.PI * now) / WHIRL.periodMs;
  const [across, down] = [(reach * zone.w) / 2 - 10, (reach * zone.h) / 5];
  const end = { x: middle.x + across * Math.cos(round), y: middle.y + down * Math.sin(round) };
  pen.draw({
    name: 'fx/ring',
    ...middle,
    scaleX: (2 * across) / WHIRL.ringPx,
    scaleY: (2 * down) / WHIRL.ringPx,
    alpha: 0.5,
  });
  const chain = puppet.rig.parts.find(({ name }) => name === 'chain');
  if (!chain) {
    pen.draw({ name: 'fx/trail', ...end, scaleX: -3 * reach * Math.sin(round), scaleY: 2.4, tint: DANGER });
    pen.draw({ name: 'fx/spark', ...end, scale: 1.4 * reach, turn: round });
    return;
  }
  const fist = inWorld(puppet, jointOf(puppet.rig, chain, puppet.pose));
  const links = Math.ceil(distance(fist, end) / WHIRL.linkPx);
  const turn = Math.atan2(end.y - fist.y, end.x - fist.x);
  for (const link of span(0, links)) {
    const share = (link + 0.5) / links;
    pen.draw({ name: 'fx/chain_link', x: mix(fist.x, end.x, share), y: mix(fist.y, end.y, share), turn });
  }
  pen.draw({ name: 'fx/chain_weight', ...end, turn: round });
}

/** A champion's crown, a stunned charger's stars, and the fire on one that burns. */
export function paintMarks(picture: Picture, monster: Monster, puppet: Puppet): void {
  const { pen, now } = picture;
  const enemy = picture.game.world.run?.duel?.enemies.find(({ id }) => id === monster.id);
  for (const id of monster.duelist ? Object.keys(enemy?.statuses ?? {}) : monster.statuses.map((held) => held.id)) {
    const tint = picture.game.content.statusLooks.find(id)?.alight;
    if (tint !== undefined) paintFlames(picture, monster.id, puppet.feet, monster.size, tint);
  }
  if (monster.champion) {
    const turn = radians(puppet.pose.tilt) * puppet.facing;
    pen.draw({ name: 'icons/champion', ...topOf(puppet), scale: CHAMPION.crownScale, turn });
  }
  if (isStunned(monster.attack)) {
    const { x, y } = topOf(puppet);
    pen.draw({ name: 'fx/stun', x: x + 4 * wave(now, 520), y: y - 6, scale: 1.4, turn: 0.25 * wave(now + 130, 520) });
  }
}
