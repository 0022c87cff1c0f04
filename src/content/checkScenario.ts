import { checkHero } from './checkHero.ts';
import type { Content } from './content.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { Scenario, ScenarioSpot } from './schemas/scenario.ts';
import { maxLevelOf } from './things.ts';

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

export function* checkScenario(content: Content, file: string, scenario: Scenario): Problems {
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
