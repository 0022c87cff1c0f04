import { isStunned, type Monster, middleOf } from '../../entities/index.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { Point, Size } from '../../rules/geometry.ts';
import { SPIRIT } from '../paint/colours.ts';
import { mix, noise, radians, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { jointInWorld, type Puppet, rigOf } from './puppet.ts';

const CHAMPION = { scale: 1.15, crownScale: 1.35, crownPx: 14 };
const FLAMES = { riseMs: 620, pxEach: 9, fullAtPx: 100 };

export function scaleOf({ champion }: Monster): number {
  return champion ? CHAMPION.scale : 1;
}

/** From its feet to the top of its head, or of its crown. */
export function heightOf(art: ArtManifest, monster: Monster): number {
  return rigOf(art, monster.kind).height * scaleOf(monster) + (monster.champion ? CHAMPION.crownPx : 0);
}

/** Just over its head, however it leans. */
function topOf(puppet: Puppet): Point {
  const { rig } = puppet;
  const head = rig.parts.find(({ name }) => name === 'head');
  return jointInWorld(puppet, { parent: 'body', pivot: { x: head?.pivot.x ?? 0, y: -rig.height - 4 } });
}

/** Tongues of fire that rise through a box that stands at `feet`. */
function paintFlames({ pen, now }: Picture, id: number, feet: Point, { w, h }: Size, tint: number): void {
  const count = Math.round(w / FLAMES.pxEach);
  for (let flame = 0; flame < count; flame++) {
    const risen = wrap(now / FLAMES.riseMs + noise(id, flame), 1);
    const x = feet.x + ((flame + 0.5) / count - 0.5) * w + 3 * wave(now + flame * 90, 300);
    const y = feet.y - h * (mix(0.1, 0.6, noise(id, flame, 2)) + 0.5 * risen);
    const scale = (h / FLAMES.fullAtPx) * Math.sin(Math.PI * risen ** 0.5);
    pen.draw({ name: 'fx/flame', x, y, scale, tint, alpha: 0.9 });
  }
}

/** Behind a boss: fire after its first phase, and a cold light when only its spirit is left. */
export function paintBossAura(picture: Picture, boss: Monster, feet: Point, light: number): void {
  const { id, size, duelist, bossPhase } = boss;
  if (!duelist && bossPhase === 0) return;
  const [tint, halo] = [duelist ? SPIRIT : light, { w: size.w + 220, h: size.h + 220 }];
  picture.pen.draw(glow(middleOf(feet, size), halo, tint, 0.8 + 0.15 * wave(picture.now, 500)));
  paintFlames(picture, id, feet, { w: size.w + 70, h: size.h + (duelist ? 0 : 40) }, tint);
}

/** A champion's crown, a stunned charger's stars, and the fire on one that burns. */
export function paintMarks(picture: Picture, monster: Monster, puppet: Puppet): void {
  if (!monster.duelist && !monster.champion && !monster.attack && monster.statuses.length === 0) return;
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
