import { Catalogue } from '../../../src/content/catalogue.ts';
import { type Content, nth, type RoomTemplate, type Scenario, TILES } from '../../../src/content/index.ts';
import { isFighting, screenOf } from '../../../src/entities/index.ts';
import { ticks } from '../../../src/rules/units.ts';
import { createSim, type Sim, startScenario, step } from '../../../src/systems/index.ts';
import { sealRoom } from '../../../src/systems/run/encounters/index.ts';
import { playOf } from '../../../src/systems/sim.ts';

const SCENARIO = 'bench-room';
const HEAVY_SCENARIO = 'bench-heavy';
export const ROOMFUL = 34;
/** Five cards, with statuses to run on the whole pack. */
const ECHO = ['thorn_hedge', 'mugwort_smoke', 'dig_in', 'talisman_storm', 'bash'];

/** Only the first copy keeps the hatches. */
function widened(template: RoomTemplate, copies: number): RoomTemplate {
  const rows = template.rows.map((row) => {
    const more = row.slice(1, -1).replace(/[\^v]/g, TILES.solid);
    return row.slice(0, -1) + more.repeat(copies - 1) + row.slice(-1);
  });
  return { ...template, rows, width: nth(rows, 1).length };
}

function crowded(scenario: Scenario, count: number, stride: number): Scenario {
  const monsters = Array.from({ length: count }, (_, index) => {
    const monster = nth(scenario.monsters, (index % ROOMFUL) + 1);
    return { ...monster, at: { ...monster.at, column: monster.at.column + Math.floor(index / ROOMFUL) * stride } };
  });
  const middle = Math.floor(count / ROOMFUL / 2) * stride;
  return {
    ...scenario,
    echo: ECHO,
    monsters,
    at: scenario.at && { ...scenario.at, column: scenario.at.column + middle },
  };
}

export function playSeconds(sim: Sim, seconds: number): void {
  for (let tick = 0; tick < ticks(seconds * 1000); tick++) step(sim);
}

/**
 * The benchmark's room, laid side by side until it holds so many monsters, a second into the fight. It is sealed, so
 * that every monster hunts the hero from however far away.
 */
export function openHall(content: Content, count: number): Sim {
  const scenario = content.scenarios.get(SCENARIO);
  const template = content.rooms.get(nth(scenario.rooms ?? [], 1));
  const rooms = new Catalogue('room', [[template.id, widened(template, Math.ceil(count / ROOMFUL))]]);
  const sim = createSim({ ...content, rooms });
  startScenario(sim, crowded(scenario, count, template.width - 2));
  const play = playOf(sim);
  if (!play) throw new Error(`${SCENARIO} has no run`);
  const { map, monsters } = play.place;
  sealRoom(
    play,
    nth(map.rooms, 1),
    monsters.map(({ id }) => id),
  );
  playSeconds(sim, 1);
  return sim;
}

/** The dearest room to draw and to simulate, with its devices, a rule and its region's monsters, a second into the fight. */
export function openHeavyRoom(content: Content): Sim {
  const sim = createSim(content);
  startScenario(sim, { ...content.scenarios.get(HEAVY_SCENARIO), echo: ECHO });
  playSeconds(sim, 1);
  return sim;
}

/** A fight that ended early would look fast. */
export function checkStillFighting({ world }: Sim, count: number): void {
  const fighting = world.place?.monsters.filter(isFighting).length;
  if (screenOf(world) === 'play' && fighting === count) return;
  throw new Error(`The fight did not last: the screen is ${screenOf(world)}, with ${fighting} of ${count} monsters`);
}
