import { formsOf } from './bosses.ts';
import { checkActs } from './checkActs.ts';
import { checkBosses } from './checkBosses.ts';
import { checkCards } from './checkCards.ts';
import { checkDeeds } from './checkDeeds.ts';
import { checkHero } from './checkHero.ts';
import { checkLines } from './checkLines.ts';
import { checkLords } from './checkLords.ts';
import { checkNames } from './checkNames.ts';
import { checkScenario } from './checkScenario.ts';
import { checkWanderers } from './checkWanderers.ts';
import type { Content } from './content.ts';
import { peopleOf } from './people.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import { misfitsOf } from './schemas/items.ts';
import { PACK_FILE } from './schemas/pack.ts';

function* checkHome(content: Content): Problems {
  for (const [id, { hero }] of content.classes.entries()) {
    for (const problem of checkHero(content, 'classes.json', hero ?? {})) {
      yield { ...problem, place: `${id}.hero.${problem.place}` };
    }
  }
  const classes = content.village.people.map((person) => person.class);
  yield* allReferTo('village.json', 'people', classes, content.classes);
  for (const [service, keeper] of Object.entries(content.village.keepers)) {
    if (content.village.people.some(({ id }) => id === keeper)) continue;
    yield { file: 'village.json', place: `keepers.${service}`, cause: `"${keeper}" is not one of the people` };
  }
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

function* checkActorLooks(content: Content): Problems {
  const { actorLooks, bosses, monsters } = content;
  const others = [...peopleOf(content), ...bosses.all().flatMap(formsOf)];
  for (const id of actorLooks.ids().filter((id) => !others.includes(id))) {
    yield* refersTo('looks/actors.json', id, id, monsters);
  }
  for (const [id, { windups }] of actorLooks.entries()) {
    for (const attack of Object.keys(windups)) {
      yield* refersTo('looks/actors.json', `${id}.windups.${attack}`, attack, content.attacks);
    }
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
