import { formsOf } from './bosses.ts';
import { checkActs } from './checkActs.ts';
import { checkBosses } from './checkBosses.ts';
import { checkCards } from './checkCards.ts';
import { checkDeeds } from './checkDeeds.ts';
import { checkLines } from './checkLines.ts';
import { checkLords } from './checkLords.ts';
import { checkNames } from './checkNames.ts';
import type { Content } from './content.ts';
import { JSON_LIMITS } from './json.ts';
import { checkWanderers, peopleOf } from './people.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { HeroSpec } from './schemas/heroes.ts';
import { misfitsOf } from './schemas/items.ts';
import { PACK_FILE } from './schemas/pack.ts';
import type { Scenario, ScenarioSpot } from './schemas/scenario.ts';
import { WEAPON } from './weapon.ts';

export function* checkHero(content: Content, file: string, hero: Partial<HeroSpec>): Problems {
  if (hero.race) yield* refersTo(file, 'race', hero.race, content.races);
  if (hero.class) {
    yield* refersTo(file, 'class', hero.class, content.classes);
    if (content.classes.has(hero.class) && !content.classes.get(hero.class).hero) {
      yield { file, place: 'class', cause: `only the village's people can be a ${hero.class}` };
    }
  }
  yield* allReferTo(file, 'bag', hero.bag?.map(({ item }) => item) ?? [], content.items);
  const isGear = (item: string): boolean => content.items.find(item)?.slot !== undefined;
  const pieces = hero.bag?.reduce((sum, { item, count }) => sum + (isGear(item) ? count : 0), 0) ?? 0;
  if (pieces > JSON_LIMITS.entries) {
    yield { file, place: 'bag', cause: `it holds more than ${JSON_LIMITS.entries} pieces of gear` };
  }
  if (hero.startingActive) yield* refersTo(file, 'startingActive', hero.startingActive, content.actives);
  for (const [slot, { item }] of Object.entries(hero.equipment ?? {})) {
    const place = `equipment.${slot}`;
    yield* refersTo(file, place, item, content.items);
    if (content.items.has(item) && content.items.get(item).slot !== slot) {
      yield { file, place, cause: `"${item}" is not worn there` };
    }
  }
}

function* checkHome(content: Content): Problems {
  for (const [id, { hero }] of content.classes.entries()) {
    for (const problem of checkHero(content, 'classes.json', hero ?? {})) {
      yield { ...problem, place: `${id}.hero.${problem.place}` };
    }
  }
  const classes = content.village.people.map((person) => person.class);
  yield* allReferTo('village.json', 'people', classes, content.classes);
  for (const item of content.items.all()) {
    const row = `row "${item.id}", column`;
    for (const [column, cause] of misfitsOf(item)) yield { file: 'items.csv', place: `${row} ${column}`, cause };
    if (item.debuff) yield* refersTo('items.csv', `${row} debuff`, item.debuff, content.debuffs);
  }
}

function* checkMonsters(content: Content): Problems {
  const file = 'monsters.csv';
  for (const monster of content.monsters.all()) {
    const row = `row "${monster.id}", column`;
    yield* allReferTo(file, `${row} attack`, monster.attacks, content.attacks);
    yield* refersTo(file, `${row} behavior`, monster.behavior, content.behaviors);
    yield* refersTo(file, `${row} enemyId`, monster.enemyId, content.enemies);
    if (monster.debuff) yield* refersTo(file, `${row} debuff`, monster.debuff, content.debuffs);
  }
}

/** The highest level of a card in a build; 0 for an unknown one. */
export function maxLevelOf(content: Content, card: string): number {
  if (card === WEAPON) return content.rules.combat.weaponLevels.length;
  const catalogue = [content.actives, content.passives].find((cards) => cards.has(card));
  return catalogue?.get(card).levels.length ?? 0;
}

function* checkSpot(content: Content, file: string, place: string, spot: ScenarioSpot, rooms?: string[]): Problems {
  const template = rooms?.[spot.room];
  if (template === undefined) yield { file, place, cause: `"rooms" has no room ${spot.room}` };
  else if (
    content.rooms.has(template) &&
    !/[.@]/.test(content.rooms.get(template).rows[spot.row]?.[spot.column] ?? '')
  ) {
    yield { file, place, cause: `column ${spot.column}, row ${spot.row} of "${template}" is not open air` };
  }
}

function* checkScenario(content: Content, file: string, scenario: Scenario): Problems {
  const act = content.acts.all()[scenario.act - 1];
  if (!act) yield { file, place: 'act', cause: `there is no act ${scenario.act}` };
  else if (scenario.region && !act.regions.includes(scenario.region)) {
    yield { file, place: 'region', cause: `the regions of act ${act.number} are ${act.regions.join(', ')}` };
  }
  if (act && scenario.boss && !act.bosses.includes(scenario.boss)) {
    yield { file, place: 'boss', cause: `the bosses of act ${act.number} are ${act.bosses.join(', ')}` };
  }
  const { known = [], rested = [] } = scenario.story ?? {};
  yield* allReferTo(file, 'story', [...known, ...rested], content.lords);
  if (scenario.story && scenario.guest)
    yield { file, place: 'story', cause: 'a guest has no story: set "guest" to false' };
  if (scenario.night > content.nights.length)
    yield { file, place: 'night', cause: `there is no Night ${scenario.night}` };
  yield* allReferTo(file, 'rooms', scenario.rooms ?? [], content.rooms);
  for (const list of ['deck', 'techniques', 'upgraded'] as const) {
    yield* allReferTo(file, list, scenario[list] ?? [], content.cards);
  }
  const played = scenario.echo?.filter((id) => !content.actives.has(id) && !content.awakenings.has(id));
  yield* allReferTo(file, 'echo', played ?? [], content.cards);
  yield* allReferTo(
    file,
    'awakened',
    scenario.awakened.filter((id) => !content.awakenings.has(id)),
    content.actives,
  );
  yield* allReferTo(file, 'rescued', scenario.rescued, content.wanderers);
  yield* allReferTo(file, 'bound', scenario.bound, content.monsters);
  yield* allReferTo(file, 'prizes', scenario.prizes, content.prizes);
  yield* allReferTo(file, 'roomRules', scenario.roomRules, content.roomRules);
  yield* allReferTo(file, 'relics', scenario.relics, content.relics);
  yield* allReferTo(file, 'vows', scenario.vows, content.vows);
  yield* allReferTo(file, 'potions', scenario.potions, content.potions);
  if (scenario.event) yield* refersTo(file, 'event', scenario.event, content.events);
  for (const at of scenario.chests) yield* checkSpot(content, file, 'chests', at, scenario.rooms);
  yield* allReferTo(file, 'debuffs', scenario.debuffs, content.debuffs);
  yield* allReferTo(file, 'lineup', scenario.lineup ?? [], content.monsters);
  yield* checkHero(content, file, scenario.hero);
  if (scenario.at) yield* checkSpot(content, file, 'at', scenario.at, scenario.rooms);
  if (scenario.sealed && !scenario.monsters.some(({ at }) => at.room === scenario.at?.room))
    yield { file, place: 'sealed', cause: 'it needs "at", and "monsters" in that room' };
  for (const [index, { monster, at }] of scenario.monsters.entries()) {
    yield* refersTo(file, `monsters[${index}].monster`, monster, content.monsters);
    yield* checkSpot(content, file, `monsters[${index}].at`, at, scenario.rooms);
  }
  for (const [card, level] of Object.entries(scenario.cards ?? {})) {
    const cause = `there is no card "${card}" with a level ${level}`;
    if (level > maxLevelOf(content, card)) yield { file, place: `cards.${card}`, cause };
  }
}

function* checkActorLooks(content: Content): Problems {
  const { actorLooks, bosses, monsters } = content;
  const others = [...peopleOf(content), ...bosses.all().flatMap(formsOf)];
  for (const id of actorLooks.ids().filter((id) => !others.includes(id))) {
    yield* refersTo('looks/actors.json', id, id, monsters);
  }
}

function* checkPacks({ packs }: Content): Problems {
  for (const { id } of packs.filter((pack) => pack !== packs.find(({ id }) => id === pack.id))) {
    yield { file: PACK_FILE, place: 'id', cause: `an earlier pack is also called "${id}"` };
  }
}

/** Finds what no single file's schema can: ids that point nowhere, and things with no name. */
export function* crossCheck(content: Content): Problems {
  yield* checkPacks(content);
  yield* checkHero(content, 'ready-made-hero.json', content.readyMadeHero);
  yield* checkHome(content);
  yield* checkWanderers(content);
  yield* checkMonsters(content);
  yield* checkBosses(content);
  yield* checkLords(content);
  yield* refersTo('rules/bell.json', 'windupStatus', content.rules.bell.windupStatus, content.statuses);
  yield* checkActorLooks(content);
  yield* checkActs(content);
  yield* checkCards(content);
  yield* checkDeeds(content);
  yield* checkLines(content);
  yield* checkNames(content);
  for (const [name, scenario] of content.scenarios.entries()) {
    yield* checkScenario(content, `scenarios/${name}.json`, scenario);
  }
}
