import type { Fixture, Place } from '../../entities/index.ts';
import { isHome, nextAct } from '../../systems/queries/index.ts';
import { JADE, LANTERN_LIGHT, PAPER } from '../paint/colours.ts';
import { noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

const SPARKS = { count: 10, riseMs: 2200, risePx: 110, spreadPx: 70 };
const STONE_FACE = { above: 34, w: 32 };
const SPENT_OMEN = 0x68749c;

/** Something that breathes light and gives off sparks. `high` is the middle of its light. */
function paintLit({ pen, now }: Picture, { x, y }: Fixture, name: string, tint: number, high: number): void {
  pen.draw(glow({ x, y: y - high }, { w: 280, h: 240 }, tint, 0.36 + 0.08 * wave(now, 1800)));
  pen.draw({ name, x, y });
  for (const spark of span(0, SPARKS.count)) {
    const risen = wrap(now / SPARKS.riseMs + noise(spark), 1);
    const at = { x: x + (noise(spark, 1) - 0.5) * SPARKS.spreadPx, y: y - risen * SPARKS.risePx };
    pen.draw({ name: 'fx/mote', ...at, tint, alpha: Math.sin(risen * Math.PI) });
  }
}

/** One that leads home is lit. */
function paintMilestone(picture: Picture, fixture: Fixture): void {
  const { pen, game } = picture;
  const { x, y, metres, person } = fixture;
  const text = String(metres);
  const style = { size: 16, serif: true, colour: PAPER, align: 0.5 };
  const scale = Math.min(1, STONE_FACE.w / pen.measure(text, style));
  if (person && isHome(game.world, person)) paintLit(picture, fixture, 'objects/milestone', JADE, 36);
  else pen.draw({ name: 'objects/milestone', x, y });
  pen.write(text, { x, y: y - STONE_FACE.above }, { ...style, scale });
}

/** An event's subject beckons until it has been heard out. */
function paintOmen(picture: Picture, fixture: Fixture): void {
  const { x, y, event, used } = fixture;
  const name = event ? `omens/${event}` : 'objects/story_stone';
  if (used) picture.pen.draw({ name, x, y, tint: SPENT_OMEN, alpha: 0.8 });
  else paintLit(picture, fixture, name, PAPER, 44);
}

/** The way to an act that the story opens is a door. */
function paintStair(picture: Picture, fixture: Fixture): void {
  if (nextAct(picture.game)?.act.closed) paintLit(picture, fixture, 'objects/court_door', PAPER, 70);
  else paintLit(picture, fixture, 'objects/stair_open', LANTERN_LIGHT, 40);
}

/** All fixtures but the village's buildings. */
export function paintFixtures(picture: Picture, place: Place): void {
  for (const fixture of place.fixtures) {
    const { kind, x, y, used } = fixture;
    if (kind === 'milestone') paintMilestone(picture, fixture);
    else if (kind === 'omen') paintOmen(picture, fixture);
    else if (kind === 'stall') paintLit(picture, fixture, 'objects/peddler_stall', LANTERN_LIGHT, 50);
    else if (kind === 'stair') paintStair(picture, fixture);
    else if (kind === 'exit' && place.exitOpened) paintLit(picture, fixture, 'objects/gate_open', JADE, 52);
    else if (kind === 'exit') picture.pen.draw({ name: 'objects/gate', x, y });
    else if (kind === 'campfire' && used) picture.pen.draw({ name: 'objects/campfire_out', x, y });
    else if (kind === 'campfire') paintLit(picture, fixture, 'objects/campfire', LANTERN_LIGHT, 24);
  }
}
