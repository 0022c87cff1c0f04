import type { AttackDef } from '../../content/index.ts';
import { type Attack, type Monster, middleOf, type Place } from '../../entities/index.ts';
import { alongArc, distance, type Point, type Rect } from '../../rules/geometry.ts';
import { isWhirl } from '../actors/monsterAttackPose.ts';
import { heightOf } from '../actors/monsterMarks.ts';
import { idlePose } from '../actors/pose.ts';
import { paintPuppet, rigOf } from '../actors/puppet.ts';
import { PAPER } from '../paint/colours.ts';
import { mix, overshoot, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import {
  colourOf,
  paintBandEdge,
  paintBandFill,
  paintFlow,
  paintLine,
  paintPath,
  paintZoneFill,
  paintZoneMarks,
} from './dangerShapes.ts';
import { laneAhead, volleyEnds, waveRun } from './reach.ts';

const PIP = { pitch: 23, above: 20, popShare: 0.2, overSlam: 1.25, onMissile: 0.6 };
const PAST_AIM_PX = 110;
const CALL = { ringMs: 600, ringScale: 3.4, pitch: 42, above: 12, height: 34 };
/** Once a wave is under way its path is only a reminder, and the wave itself must stand out. */
const SPENT_PATH_OPACITY = 0.35;

interface Threat {
  monster: Monster;
  attack: Attack;
  def: AttackDef;
  /** How far the wind-up has come, from 0 to 1; 1 while it strikes. */
  due: number;
}

function threatsIn({ game }: Picture, { monsters }: Place): Threat[] {
  if (game.screen !== 'play') return [];
  return monsters.flatMap((monster) => {
    const { attack } = monster;
    if (!attack || attack.phase === 'recover' || monster.state === 'dead') return [];
    const due = attack.phase === 'windup' ? progress(attack.ticks + game.clock.alpha, attack.length) : 1;
    return [{ monster, attack, due, def: game.content.attacks.get(attack.id) }];
  });
}

/** What it will hurt, and whether that is a spot on the floor, a band, or a band along which something runs. */
function areaOf(
  { map }: Place,
  { monster, attack, def }: Threat,
): { rect: Rect; shape: 'zone' | 'band' | 'lane' } | null {
  const { zone, from, phase } = attack;
  // Once thrown, each of a volley shows its own zone.
  if (!zone || (def.kind === 'lob' && phase === 'strike')) return null;
  if (def.kind === 'wave') return { rect: waveRun(map, zone, from.x), shape: 'lane' };
  if (def.kind === 'charge') return { rect: laneAhead(zone, monster.body.x, monster.facing), shape: 'lane' };
  return { rect: zone, shape: def.kind === 'burst' || isWhirl(def) ? 'band' : 'zone' };
}

function dimmedIfSpent(picture: Picture, { attack, def }: Threat): Picture {
  const isSpent = def.kind === 'wave' && attack.phase === 'strike';
  return isSpent ? { ...picture, pen: picture.pen.faded(SPENT_PATH_OPACITY) } : picture;
}

export function paintDangerFills(picture: Picture, place: Place): void {
  for (const threat of threatsIn(picture, place)) {
    const { from, blow } = threat.attack;
    const area = areaOf(place, threat);
    if (!area) continue;
    const { rect, shape } = area;
    if (shape === 'zone') paintZoneFill(picture, rect, colourOf(blow), threat.due);
    else paintBandFill(dimmedIfSpent(picture, threat), rect, from.x, colourOf(blow), threat.due);
    const floor = { ...rect, y: rect.y + rect.h, h: from.y - rect.y - rect.h };
    if (isWhirl(threat.def)) picture.pen.draw(fade(floor, PAPER, 0.45, 'bottom'));
  }
  for (const { motion, blow, ticksLeft } of place.hazards) {
    if (motion.kind === 'spore')
      paintZoneFill(picture, motion.zone, colourOf(blow), 1 - ticksLeft / motion.flightTicks);
  }
}

/** Rings go out from the caller, and those who will answer show over its head. */
function paintCall({ pen, art, game, now }: Picture, { monster, due }: Threat, kinds: readonly string[]): void {
  const feet = game.drawnAt(monster.body);
  for (const ring of [0, 0.5]) {
    const out = wrap(now / CALL.ringMs + ring, 1);
    pen.draw({
      name: 'fx/ring',
      ...middleOf(feet, monster.size),
      scale: mix(1, CALL.ringScale, out),
      alpha: 0.7 * (1 - out),
    });
  }
  for (const [index, kind] of kinds.entries()) {
    const rig = rigOf(art, kind);
    const x = feet.x + (index - (kinds.length - 1) / 2) * CALL.pitch;
    paintPuppet(pen, {
      rig,
      pose: idlePose(now),
      feet: { x, y: feet.y - heightOf(art, monster) - CALL.above },
      facing: monster.facing,
      scale: (CALL.height / rig.height) * overshoot(progress(due - index * 0.12, PIP.popShare)),
      edge: { tint: PAPER, alpha: 1 },
    });
  }
}

/** The way that something will come through the air. */
function paintCourse(picture: Picture, { map }: Place, threat: Threat, from: Point): void {
  const { monster, attack, def } = threat;
  const { aim, blow, phase } = attack;
  const tint = colourOf(blow);
  if (def.kind === 'bolt') {
    const ends = volleyEnds(map, def, { from, aim, facing: monster.facing }, distance(from, aim) + PAST_AIM_PX);
    const gone = phase === 'strike' ? Math.ceil(progress(attack.ticks, attack.length) * (def.count - 1)) : 0;
    for (const end of ends.slice(gone)) paintLine(picture, from, end, tint);
  } else if (def.kind === 'dive') {
    paintLine(picture, from, aim, tint);
    picture.pen.draw({ name: 'fx/ring', ...aim, scale: mix(0.9, 0.5, threat.due), tint });
  } else if ('arcPx' in def && phase === 'windup') {
    paintPath(picture, distance(from, aim) + def.arcPx, tint, (share) => alongArc(from, aim, def.arcPx, share));
  }
}

export function paintDangerMarks(picture: Picture, place: Place): void {
  for (const { motion, blow } of place.hazards) {
    if (motion.kind === 'spore') paintZoneMarks(picture, motion.zone, colourOf(blow));
  }
  for (const threat of threatsIn(picture, place)) {
    const { monster, attack, def, due } = threat;
    const area = areaOf(place, threat);
    const tint = colourOf(attack.blow);
    const shown = dimmedIfSpent(picture, threat);
    if (area) (area.shape === 'zone' ? paintZoneMarks : paintBandEdge)(shown, area.rect, tint);
    if (area?.shape === 'lane') paintFlow(shown, area.rect, monster.body.x);
    if (def.kind === 'summon') paintCall(picture, threat, def.monsters);
    const from = middleOf(picture.game.drawnAt(monster.body), monster.size);
    paintCourse({ ...picture, pen: picture.pen.faded(mix(0.5, 1, due)) }, place, threat, from);
  }
}

/** One spiked pip for each quarter at stake, or a flame for a blow to Spirit. On the screen, over the numbers. */
export function paintDangerPips(picture: Picture, place: Place): void {
  const { pen, game, art, now, language } = picture;
  for (const hazard of game.screen === 'play' ? place.hazards : []) {
    // Once it has left its monster, only its colour would tell which life it is after.
    if ('quarters' in hazard.blow.harm) continue;
    const { x, y } = game.drawnAt(hazard);
    const over = game.viewport.toScreen({ x, y: y - hazard.size.h / 2 - PIP.above / 2 });
    pen.draw({ name: 'fx/spirit_pip', ...over, scale: PIP.onMissile });
  }
  for (const { monster, attack, def, due } of threatsIn(picture, place)) {
    if (def.kind === 'summon') continue;
    const { harm } = attack.blow;
    const [name, count] = 'quarters' in harm ? ['fx/danger_pip', harm.quarters] : ['fx/spirit_pip', 1];
    const feet = game.drawnAt(monster.body);
    const height = heightOf(art, monster) * (def.kind === 'wave' ? PIP.overSlam : 1);
    const { x, y } = game.viewport.toScreen({ x: feet.x, y: feet.y - height - PIP.above });
    const scale = overshoot(progress(due, PIP.popShare)) * (1 + 0.12 * due * wave(now, 160));
    for (const index of span(0, count)) pen.draw({ name, x: x + (index - (count - 1) / 2) * PIP.pitch, y, scale });
    if (!isWhirl(def)) continue;
    const under = game.viewport.toScreen({ x: feet.x, y: feet.y + 16 });
    pen.write(language.t('hud.stayDown'), under, { size: 16, colour: PAPER, align: 0.5 });
  }
}
