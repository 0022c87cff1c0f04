import type { Game } from '../../app/game.ts';
import type { Attack, Monster, Place } from '../../entities/index.ts';
import { type Rect, union } from '../../rules/geometry.ts';
import { keptIn } from '../../rules/lists.ts';
import { px, TICK_MS, tileOf } from '../../rules/units.ts';
import { areaAhead } from '../../rules/zones.ts';
import { attackZones, hazardZones } from '../../systems/queries/index.ts';
import { heightOf } from '../actors/monsterMarks.ts';
import { overshoot, progress, wave } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
import type { Picture } from '../paint/picture.ts';
import { type Grid, isSolid, span } from '../scenery/grid.ts';
import { colourOf, paintBandEdge, paintBandFill, paintFlow, paintZoneFill, paintZoneMarks } from './dangerShapes.ts';
import { attackViewOf, HAZARD_VIEWS } from './table.ts';
import type { ShownAttack } from './view.ts';

const PIP = { pitch: 23, above: 20, popShare: 0.2, onMissile: 0.6 };
const FADE_MS = 200;

/** A picture asks for each attack three times, and a shot's zone takes a search along its path. */
const lastZones = new WeakMap<Attack, Memo<ShownAttack['zones']>>();

export function shownAttackOf(game: Game, monster: Monster): ShownAttack | null {
  const { attack } = monster;
  if (!attack || attack.phase === 'recover') return null;
  const due = attack.phase === 'windup' ? progress(attack.ticks + game.clock.alpha, attack.length) : 1;
  const def = game.content.attacks.get(attack.id);
  const last = keptIn(lastZones, attack, () => new Memo());
  const zones = last.of([game.world.tick, attack.phase], () => attackZones(game, monster));
  return { monster, attack, def, due, zones, tint: colourOf(attack.blow) };
}

function threatsIn({ game }: Picture, { monsters }: Place): ShownAttack[] {
  const threats: ShownAttack[] = [];
  if (game.screen !== 'play') return threats;
  for (const monster of monsters) {
    const threat = shownAttackOf(game, monster);
    if (threat) threats.push(threat);
  }
  return threats;
}

/** A wave is stopped with its front in the wall, which need not be shown. */
function outOfWalls(grid: Grid, lane: Rect): Rect {
  const [first, last, row] = [tileOf(lane.x), tileOf(lane.x + lane.w), tileOf(lane.y + lane.h - 1)];
  const x = isSolid(grid, first, row) ? px(first + 1) : lane.x;
  return { ...lane, x, w: (isSolid(grid, last, row) ? px(last) : lane.x + lane.w) - x };
}

/** All that its zones will cover, and the picture to draw that in. */
function areaOf(picture: Picture, { map }: Place, { attack, def, zones }: ShownAttack) {
  const { shape, opacityInStrike = 1 } = attackViewOf(def);
  const opacity = attack.phase === 'strike' ? opacityInStrike : 1;
  if (!shape || opacity === 0) return [];
  const shown = { ...picture, pen: picture.pen.faded(opacity) };
  const rects = zones.map(areaAhead).map((rect) => (shape === 'lane' ? outOfWalls(map, rect) : rect));
  return (shape === 'spot' ? rects : [rects.reduce(union)]).map((rect) => ({ shape, shown, rect }));
}

/** Where each hazard that is still harmless will land. */
function landingsIn({ game }: Picture, { hazards }: Place) {
  return hazards.flatMap((hazard) => {
    const due = HAZARD_VIEWS.get(hazard.motion.kind).due?.(hazard);
    if (due === undefined) return [];
    return hazardZones(game, hazard).map(({ box }) => ({ box, due, tint: colourOf(hazard.blow) }));
  });
}

/** Worked out once for a picture, which is painted in two layers. */
const lastDangers = new Memo<ReturnType<typeof dangersIn>>();

function dangersIn(picture: Picture, place: Place) {
  const threats = threatsIn(picture, place).map((threat) => ({ threat, areas: areaOf(picture, place, threat) }));
  return { threats, landings: landingsIn(picture, place) };
}

export function paintDangerFills(picture: Picture, place: Place): void {
  const { threats, landings } = lastDangers.of([picture, place], () => dangersIn(picture, place));
  for (const { threat, areas } of threats) {
    const { attack, def, due, tint } = threat;
    for (const { shape, shown, rect } of areas) {
      if (shape === 'spot') paintZoneFill(shown, rect, tint, due);
      else paintBandFill(shown, rect, attack.from.x, tint, due);
    }
    attackViewOf(def).paintFill?.(picture, threat);
  }
  for (const { box, due, tint } of landings) paintZoneFill(picture, box, tint, due);
}

export function paintDangerMarks(picture: Picture, place: Place): void {
  const { threats, landings } = lastDangers.of([picture, place], () => dangersIn(picture, place));
  for (const { box, tint } of landings) paintZoneMarks(picture, box, tint);
  for (const { threat, areas } of threats) {
    for (const { shape, shown, rect } of areas) {
      (shape === 'spot' ? paintZoneMarks : paintBandEdge)(shown, rect, threat.tint);
      if (shape === 'lane') paintFlow(shown, rect, threat.monster.body.x);
    }
    attackViewOf(threat.def).paintMarks?.(picture, threat);
  }
}

/** One spiked pip for each quarter at stake, or a flame for a blow to Spirit. On the screen, over the numbers. */
export function paintDangerPips(picture: Picture, place: Place): void {
  const { pen, game, art, now } = picture;
  for (const hazard of game.screen === 'play' ? place.hazards : []) {
    // Once it has left its monster, only its colour would tell which life it is after.
    if ('quarters' in hazard.blow.harm) continue;
    const { x, y } = game.drawnAt(hazard);
    const over = game.viewport.toScreen({ x, y: y - hazard.size.h / 2 - PIP.above / 2 });
    pen.draw({ name: 'fx/spirit_pip', ...over, scale: PIP.onMissile });
  }
  for (const threat of threatsIn(picture, place)) {
    const { monster, attack, def, due, zones } = threat;
    if (zones.length === 0) continue;
    const view = attackViewOf(def);
    const { harm } = attack.blow;
    const [name, count] = 'quarters' in harm ? ['fx/danger_pip', harm.quarters] : ['fx/spirit_pip', 1];
    const feet = game.drawnAt(monster.body);
    const height = heightOf(art, monster) * (view.pipHeight ?? 1);
    const { x, y } = game.viewport.toScreen({ x: feet.x, y: feet.y - height - PIP.above });
    const scale = overshoot(progress(due, PIP.popShare)) * (1 + 0.12 * due * wave(now, 160));
    for (const index of span(0, count)) pen.draw({ name, x: x + (index - (count - 1) / 2) * PIP.pitch, y, scale });
    view.paintLabel?.(picture, threat);
  }
}

export function paintHazards(picture: Picture, { hazards }: Place): void {
  for (const hazard of hazards) {
    const view = HAZARD_VIEWS.get(hazard.motion.kind);
    // What is about to land is about to hurt, and must not fade.
    const pen = picture.pen.faded(view.due ? 1 : progress(hazard.ticksLeft * TICK_MS, FADE_MS));
    view.paint({ ...picture, pen }, hazard, picture.game.drawnAt(hazard));
  }
}
