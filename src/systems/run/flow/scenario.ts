import { actNumbered, nth, openActs, type Scenario, type ScenarioSpot } from '../../../content/index.ts';
import { createWorld, type Hero, type LevelMap } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { px, ticks, tileCentre } from '../../../rules/units.ts';
import { deckFor } from '../../cards/core/index.ts';
import { addHero, afflict } from '../../home/hero/index.ts';
import { beginRecord } from '../../home/record/index.ts';
import { generateMap, joinRooms, reveal, sealedGraph, stateOf, warp } from '../../place/dungeon/index.ts';
import { arriveAt, arriveInWilds } from '../../place/overworld/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { type Play, playOf, type Sim, stageOf } from '../../sim.ts';
import { placeChest, sealWithPack } from '../encounters/index.ts';
import { addEmbers, gainPotion, gainRelic, holdCard } from '../growth/index.ts';
import { stageStory } from '../story/index.ts';
import { beginRun } from './start.ts';
import { beginTrip } from './trip.ts';

function feetAt(map: LevelMap, { room, column, row }: ScenarioSpot): Point {
  const { bounds } = nth(map.rooms, room + 1);
  return { x: bounds.x + tileCentre(column), y: bounds.y + px(row + 1) };
}

function adjustNumbers(play: Play, scenario: Scenario): void {
  const { place, run } = play;
  run.quarters = scenario.quarters ?? run.quarters;
  run.maxQuarters = Math.max(run.maxQuarters, run.quarters);
  run.credits = scenario.credits ?? run.credits;
  run.bell.charge = scenario.bell;
  run.clockTicks = ticks(scenario.clockMs ?? 0);
  place.spawnBudget = scenario.spawnBudget ?? place.spawnBudget;
  place.fights = scenario.fights ?? place.fights;
  for (const { id, kind } of scenario.explored ? place.map.rooms : []) {
    const state = stateOf(place, id);
    if (kind === 'horde') state.status = 'secured';
    state.sight = state.status === 'waiting' ? 'known' : 'entered';
  }
  addEmbers(play, scenario.embers ?? 0);
}

function walkToFork(play: Play): void {
  const { place } = play;
  const { rooms } = place.map;
  const hub = rooms.find(({ twin }) => twin !== null)?.doors[0]?.to;
  if (hub === undefined) return;
  for (const room of rooms.slice(0, hub + 1)) {
    const state = stateOf(place, room.id);
    if (state.status === 'waiting') state.status = 'secured';
    reveal(place, room);
  }
  place.monsters = place.monsters.filter(({ room }) => room === null || room > hub);
  warp(play, { type: 'warp', room: hub });
}

function sealIn(play: Play, at: ScenarioSpot): void {
  const { map, monsters } = play.place;
  const room = nth(map.rooms, at.room + 1);
  const pack = monsters.filter((monster) => monster.room === room.id);
  sealWithPack(play, room, pack, sealedGraph(play.content, map, room));
}

function dressBuild(play: Play, scenario: Scenario): void {
  const { build } = play.run;
  for (const held of build.actives) {
    const awakening = scenario.awakened.find((id) => play.content.awakenings.find(id)?.active === held.id);
    Object.assign(held, awakening ? { awakened: true, awakening } : { awakened: scenario.awakened.includes(held.id) });
  }
  const ids = [...(scenario.deck ?? build.deck.map(({ id }) => id)), ...scenario.techniques];
  build.deck = ids.map((id) => ({ id, upgraded: scenario.upgraded.includes(id) }));
  for (const relic of scenario.relics) gainRelic(play, relic);
  for (const potion of scenario.potions) gainPotion(play, potion);
  play.run.gold = scenario.gold;
  if (!scenario.echo) return;
  const held = deckFor(play.content, build);
  play.run.echo.cards = scenario.echo
    .slice(-play.content.rules.echo.beats)
    .map((id) => ({ id, level: 1, upgraded: scenario.upgraded.includes(id), ...held.find((card) => card.id === id) }));
}

function dressRun(play: Play, scenario: Scenario): void {
  const { hero } = play;
  const { map } = play.place;
  for (const [card, level] of Object.entries(scenario.cards ?? { [hero.startingActive]: 1 })) {
    holdCard(play, card, level);
  }
  dressBuild(play, scenario);
  for (const [event, choice] of Object.entries(scenario.chose)) play.run.omens.push({ event, choice });
  for (const at of scenario.chests) placeChest(play, at.room, feetAt(map, at));
  for (const { monster: kind, at, health } of scenario.monsters) {
    const monster = spawnMonster(play, { kind, at: feetAt(map, at), room: at.room, source: 'placed' });
    monster.health = health ?? monster.health;
    monster.maxHealth = Math.max(monster.maxHealth, monster.health);
  }
  adjustNumbers(play, scenario);
  if (scenario.atFork) walkToFork(play);
  if (scenario.sealed && scenario.at) sealIn(play, scenario.at);
  // What the hero holds, and the hearts that it brings, are part of the scene, not news.
  const old = ['heroHealed', 'relicGained', 'potionGained'];
  play.events.push(...play.events.splice(0).filter(({ type }) => !old.includes(type)));
}

function beginAct(sim: Sim, hero: Hero, scenario: Scenario): Play {
  const { content } = sim;
  const act = actNumbered(content, scenario.act);
  const { seed, night, region = act.regions[0], boss = act.bosses[0], rooms, at, lineup, event } = scenario;
  const map = rooms ? joinRooms(content, region, rooms) : generateMap(content, seed, act, region, boss);
  const route = scenario.choosesRegions ? [] : openActs(content).map(({ regions }) => regions[0]);
  beginRecord(sim.world, true);
  return beginRun(sim, hero, {
    route,
    seed,
    night,
    act,
    boss,
    map,
    prizes: rooms && scenario.prizes,
    roomRules: rooms && scenario.roomRules,
    lineup,
    event,
    vows: [...scenario.vows],
    feet: at && feetAt(map, at),
  });
}

export function setUpScenario(sim: Sim, scenario: Scenario): void {
  const { seed, start, bank } = scenario;
  sim.world.home = {
    ...createWorld({ seed, guest: scenario.guest && start === 'act' }).home,
    bank,
    hasDescended: true,
    bound: [...scenario.bound],
    found: [...scenario.found],
    ...(scenario.rescued.length > 0 && { rescued: [...scenario.rescued] }),
  };
  const hero = addHero(sim, scenario.hero);
  if (start === 'village') arriveAt(sim, 'board');
  if (start === 'wilds') arriveInWilds(sim, scenario.metres);
  const stage = start === 'act' ? beginAct(sim, hero, scenario) : stageOf(sim);
  if (!stage) return;
  if (start === 'wilds') beginTrip(stage).run.farthestMetres = scenario.metres;
  for (const debuff of scenario.debuffs) afflict(stage, debuff);
  hero.spirit = scenario.spirit ?? hero.spirit;
  const play = playOf(sim);
  if (play) dressRun(play, scenario);
  if (scenario.story) stageStory(sim, scenario.story);
}
