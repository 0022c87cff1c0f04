import { nth, type Scenario, type ScenarioSpot } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { px, ticks, tileCentre } from '../../rules/units.ts';
import { addEmbers, holdCard } from '../growth/index.ts';
import { addHero } from '../hero/index.ts';
import { generateMap, joinRooms } from '../map/index.ts';
import { spawnMonster } from '../monsters/index.ts';
import type { Play, Sim } from '../sim.ts';
import { beginRun } from './start.ts';

function feetAt(map: LevelMap, { room, column, row }: ScenarioSpot): Point {
  const { bounds } = nth(map.rooms, room + 1);
  return { x: bounds.x + tileCentre(column), y: bounds.y + px(row + 1) };
}

function adjustNumbers(play: Play, scenario: Scenario): void {
  const { hero, place, run } = play;
  run.quarters = scenario.quarters ?? run.quarters;
  run.maxQuarters = Math.max(run.maxQuarters, run.quarters);
  run.credits = scenario.credits ?? run.credits;
  run.clockTicks = ticks(scenario.clockMs ?? 0);
  hero.spirit = scenario.spirit ?? hero.spirit;
  place.spawnBudget = scenario.spawnBudget ?? place.spawnBudget;
  place.fights = scenario.fights ?? place.fights;
  addEmbers(play, scenario.embers ?? 0);
}

export function setUpScenario(sim: Sim, scenario: Scenario): void {
  const { content } = sim;
  const { seed, night, act, rooms, at, lineup } = scenario;
  const map = rooms ? joinRooms(content, nth(content.acts, act).region, rooms) : generateMap(content, seed, act);
  const hero = addHero(sim, scenario.hero);
  const play = beginRun(sim, hero, { seed, night, act, map, lineup, feet: at && feetAt(map, at) });
  for (const [card, level] of Object.entries(scenario.cards ?? { [hero.startingActive]: 1 })) {
    holdCard(play, card, level);
  }
  play.run.build.techniques.push(...scenario.techniques);
  for (const { monster: kind, at, health } of scenario.monsters) {
    const monster = spawnMonster(play, { kind, at: feetAt(map, at), room: at.room, source: 'placed' });
    monster.health = health ?? monster.health;
    monster.maxHealth = Math.max(monster.maxHealth, monster.health);
  }
  adjustNumbers(play, scenario);
  // The hearts that its cards bring are part of the scene, not news.
  sim.events.push(...sim.events.splice(0).filter(({ type }) => type !== 'heroHealed'));
}
