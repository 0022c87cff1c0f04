import { type Attack, type Blow, type Monster, middleOf, type Place } from '../../entities/index.ts';
import { alongArc, distance, type Point, type Rect, toward } from '../../rules/geometry.ts';
import { rigOf } from '../actors/figure.ts';
import { DANGER, SPIRIT } from '../paint/colours.ts';
import { mix, overshoot, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

/** The size at which the zone's drawings are baked. */
const ZONE_ART = { w: 72, h: 48 };
const CHEVRON_PITCH = 24;
const PIP = { pitch: 23, above: 20, popShare: 0.2 };
const DOTS = { pitch: 15, perMs: 0.04, pastAimPx: 70 };

interface Threat {
  monster: Monster;
  attack: Attack;
  /** How far the wind-up has come, from 0 to 1; 1 while it strikes. */
  due: number;
}

export function colourOf({ harm }: Blow): number {
  return 'quarters' in harm ? DANGER : SPIRIT;
}

function threatsIn({ game }: Picture, { monsters }: Place): Threat[] {
  if (game.screen !== 'play') return [];
  return monsters.flatMap((monster) => {
    const { attack } = monster;
    if (!attack || attack.phase === 'recover' || monster.state === 'dead') return [];
    const due = attack.phase === 'windup' ? progress(attack.ticks + game.clock.alpha, attack.length) : 1;
    return [{ monster, attack, due }];
  });
}

function overZone({ x, y, w, h }: Rect) {
  return { x: x + w / 2, y: y + h, scaleX: w / ZONE_ART.w, scaleY: h / ZONE_ART.h };
}

/** The zone fills from the floor as the blow comes due. */
function paintZoneFill({ pen }: Picture, zone: Rect, tint: number, due: number): void {
  const whole = { name: 'fx/zone', ...overZone(zone), tint };
  pen.draw({ ...whole, alpha: 0.3 });
  pen.draw({ ...whole, scaleY: whole.scaleY * due, alpha: 0.42 });
}

export function paintZoneMarks({ pen, now }: Picture, zone: Rect, tint: number): void {
  const floor = zone.y + zone.h;
  pen.draw({ name: 'fx/zone_edge', ...overZone(zone), tint });
  pen.draw(fill({ ...zone, y: floor - 2, h: 4 }, tint));
  const count = Math.max(1, Math.floor(zone.w / CHEVRON_PITCH));
  for (const index of span(0, count)) {
    const x = zone.x + zone.w / 2 + (index - (count - 1) / 2) * CHEVRON_PITCH;
    pen.draw({ name: 'fx/chevron', x, y: floor - 13 + 2 * wave(now, 300) });
  }
}

/** Dots that flow along a path, which `pointAt` gives from 0 to 1. */
function paintPath({ pen, now }: Picture, length: number, tint: number, pointAt: (share: number) => Point): void {
  for (let along = wrap(now * DOTS.perMs, DOTS.pitch); along < length; along += DOTS.pitch) {
    pen.draw({ name: 'fx/dot', ...pointAt(along / length), tint, alpha: progress(along, 2 * DOTS.pitch) });
  }
}

export function paintDangerFills(picture: Picture, place: Place): void {
  for (const { attack, due } of threatsIn(picture, place)) {
    if (attack.zone) paintZoneFill(picture, attack.zone, colourOf(attack.blow), due);
  }
  for (const { motion, blow } of place.hazards) {
    if (motion.kind === 'spore') paintZoneFill(picture, motion.zone, colourOf(blow), 1);
  }
}

export function paintDangerMarks(picture: Picture, place: Place): void {
  for (const { monster, attack, due } of threatsIn(picture, place)) {
    const { aim, zone, blow, phase } = attack;
    const from = middleOf(picture.game.drawnAt(monster.body), monster.size);
    const tint = colourOf(blow);
    if (zone) paintZoneMarks(picture, zone, tint);
    if (phase !== 'windup') continue;
    const rule = picture.game.content.attacks.get(attack.id);
    const faint = { ...picture, pen: picture.pen.faded(mix(0.5, 1, due)) };
    if ('arcPx' in rule) {
      paintPath(faint, distance(from, aim) + rule.arcPx, tint, (share) => alongArc(from, aim, rule.arcPx, share));
    } else if (!zone) {
      const length = distance(from, aim) + DOTS.pastAimPx;
      const line = toward(from, aim, length);
      paintPath(faint, length, tint, (share) => ({ x: from.x + line.x * share, y: from.y + line.y * share }));
    }
  }
}

/** One spiked pip for each quarter at stake, or a flame for a blow to Spirit. On the screen, over the numbers. */
export function paintDangerPips(picture: Picture, place: Place): void {
  const { pen, game, art, now } = picture;
  for (const { monster, attack, due } of threatsIn(picture, place)) {
    const { harm } = attack.blow;
    const [name, count] = 'quarters' in harm ? ['fx/danger_pip', harm.quarters] : ['fx/spirit_pip', 1];
    const feet = game.drawnAt(monster.body);
    const { x, y } = game.viewport.toScreen({ x: feet.x, y: feet.y - rigOf(art, monster.kind).height - PIP.above });
    const scale = overshoot(progress(due, PIP.popShare)) * (1 + 0.12 * due * wave(now, 160));
    for (const index of span(0, count)) pen.draw({ name, x: x + (index - (count - 1) / 2) * PIP.pitch, y, scale });
  }
}
