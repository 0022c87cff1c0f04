import { checkEffects, checkTriggers } from './checkEffects.ts';
import { checkEnemies } from './checkEnemies.ts';
import { checkEvents } from './checkEvents.ts';
import type { Content } from './content.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { CardFace } from './schemas/cards.ts';
import type { Option } from './schemas/visits.ts';

function* checkFace(content: Content, file: string, place: string, face: CardFace): Problems {
  const { type, triggers, echo } = face;
  const effects = [...face.effects, ...face.held];
  yield* checkEffects(content, { file, place: `${place}.echo`, inDuel: true }, echo?.effects);
  yield* checkTriggers(content, file, `${place}.echo`, echo?.triggers);
  yield* checkEffects(content, { file, place, inDuel: true }, effects);
  yield* checkTriggers(content, file, place, triggers);
  if ((type === 'Power') !== triggers.length > 0)
    yield { file, place, cause: 'a Power has triggers, and no other card' };
  else if (effects.length + triggers.length === 0) yield { file, place, cause: 'it does nothing' };
}

function* checkOptions(content: Content, file: string, at: string, options: readonly Option[]): Problems {
  for (const { id, effects, roll } of options) {
    const place = `${at}.${id}`;
    yield* checkEffects(content, { file, place, canChoose: true }, effects);
    yield* checkEffects(content, { file, place }, roll && [...roll.pass, ...roll.fail]);
  }
}

function fileOfCard({ familiars, classCards }: Content, id: string): string {
  if (familiars.has(id)) return 'familiars.json';
  return classCards.has(id) ? 'class-cards.json' : 'cards.json';
}

/** What these gave could not be taken back as the gear came off. */
const NOT_FOR_GEAR = ['hearts', 'activeSlots', 'potionSlots', 'rerolls'] as const;

function* checkHeroBoons(content: Content): Problems {
  for (const [id, { hero }] of content.classes.entries()) {
    yield* allReferTo('classes.json', `${id}.hero.cards`, hero?.cards ?? [], content.cards);
    yield* checkTriggers(content, 'classes.json', `${id}.hero.trait`, hero?.trait.triggers);
  }
  for (const [id, { triggers }] of content.books.entries()) yield* checkTriggers(content, 'books.json', id, triggers);
  const file = 'gear.json';
  for (const [place, { perks, triggers }] of content.gear.entries()) {
    yield* refersTo(file, place, place, content.items);
    if (content.items.has(place) && !content.items.get(place).slot)
      yield { file, place, cause: 'only what is worn can have a power' };
    for (const perk of NOT_FOR_GEAR) {
      if (perks[perk]) yield { file, place, cause: `gear can be taken off, so it cannot give "${perk}"` };
    }
    yield* checkTriggers(content, file, place, triggers);
  }
}

function* checkBuildCards(content: Content): Problems {
  for (const [id, card] of content.cards.entries()) {
    const file = fileOfCard(content, id);
    yield* checkFace(content, file, id, card);
    if (card.upgrade) yield* checkFace(content, file, `${id}.upgrade`, { ...card, ...card.upgrade });
  }
  for (const [id, { duel, awakenings }] of content.actives.entries()) {
    yield* checkFace(content, 'actives.json', `${id}.duel`, duel);
    for (const [name, awakening] of Object.entries(awakenings)) {
      yield* checkFace(content, 'actives.json', `${id}.awakenings.${name}.duel`, awakening.duel);
      yield* refersTo('actives.json', `${id}.awakenings.${name}.passive`, awakening.passive, content.passives);
    }
  }
  for (const [id, { levels }] of content.passives.entries()) {
    for (const { triggers } of levels) yield* checkTriggers(content, 'passives.json', id, triggers);
  }
}

function* checkFinds(content: Content): Problems {
  const { shop, rest, treasure } = content.rules.visits;
  for (const [id, { triggers, price }] of content.relics.entries()) {
    yield* checkTriggers(content, 'relics.json', id, triggers);
    yield* checkTriggers(content, 'relics.json', `${id}.price`, price?.triggers);
  }
  for (const [id, { triggers }] of content.vows.entries()) yield* checkTriggers(content, 'vows.json', id, triggers);
  for (const [place, { effects, fight }] of content.potions.entries()) {
    yield* checkEffects(content, { file: 'potions.json', place: `${place}.fight` }, fight);
    yield* checkEffects(content, { file: 'potions.json', place, inDuel: true }, effects);
  }
  for (const [id, { choices }] of content.events.entries()) yield* checkOptions(content, 'events.json', id, choices);
  yield* checkEvents(content);
  yield* checkOptions(content, 'rules/visits.json', 'shop.services', shop.services);
  yield* checkOptions(content, 'rules/visits.json', 'rest', rest);
  yield* checkEffects(content, { file: 'rules/visits.json', place: 'treasure' }, treasure);
}

function* checkStatuses({ statuses, rules }: Content): Problems {
  const { fireStatus } = rules.monsters;
  yield* refersTo('rules/monsters.json', 'fireStatus', fireStatus, statuses);
  if (statuses.has(fireStatus) && statuses.get(fireStatus).fight?.on !== 'monster') {
    yield {
      file: 'statuses.json',
      place: fireStatus,
      cause: 'fire gives it in real time, so it needs a "fight" face on a monster',
    };
  }
  for (const [id, { ends }] of statuses.entries()) if (ends) yield* refersTo('statuses.json', id, ends, statuses);
  if (statuses.has('attack')) yield { file: 'statuses.json', place: 'attack', cause: 'this names an enemy’s blow' };
}

function* checkLooks(content: Content): Problems {
  const { cards, actives, awakenings, passives, relics, potions } = content;
  for (const place of content.cardLooks.ids()) {
    if ([cards, actives, awakenings, passives, relics, potions].some((each) => each.has(place))) continue;
    yield { file: 'looks/cards.json', place, cause: 'there is no card, relic or potion with this id' };
  }
  for (const id of content.statusLooks.ids()) yield* refersTo('looks/statuses.json', id, id, content.statuses);
  for (const id of Object.keys(content.sounds.statuses))
    yield* refersTo('sounds.json', `statuses.${id}`, id, content.statuses);
}

/** The codex, the damage tally and a hit's source go by id alone. */
function* checkIdsDiffer(content: Content): Problems {
  const { cards, actives, passives, relics, potions, statuses, classes, gear } = content;
  const files = {
    'cards.json': cards.ids(),
    'actives.json': [...actives.ids(), ...actives.all().flatMap(({ awakenings }) => Object.keys(awakenings))],
    'passives.json': passives.ids(),
    'relics.json': relics.ids(),
    'potions.json': potions.ids(),
    'statuses.json': statuses.ids(),
    'classes.json': classes.ids().filter((id) => classes.get(id).hero),
    'gear.json': gear.ids(),
    'vows.json': content.vows.ids(),
    'books.json': content.books.ids(),
  };
  const taken = new Map<string, string>();
  for (const [file, ids] of Object.entries(files)) {
    for (const id of ids) {
      if (taken.has(id)) yield { file, place: id, cause: `this id is already used in ${taken.get(id)}` };
      taken.set(id, file);
    }
  }
}

export function* checkCards(content: Content): Problems {
  const { duel, growth } = content.rules;
  const file = 'rules/duel.json';
  yield* allReferTo(file, 'starterDeck', duel.starterDeck, content.cards);
  yield* allReferTo(file, 'replacedByClassCards', duel.replacedByClassCards, content.cards);
  yield* allReferTo(file, 'replacedByActives', duel.replacedByActives, content.cards);
  yield* allReferTo('rules/echo.json', 'firstCards', content.rules.echo.firstCards, content.cards);
  yield* refersTo(file, 'weaponCard', duel.weaponCard, content.cards);
  const { firstIncludes } = growth.offer;
  if (firstIncludes) yield* refersTo('rules/growth.json', 'offer.firstIncludes', firstIncludes, content.passives);
  yield* checkBuildCards(content);
  yield* checkHeroBoons(content);
  yield* checkFinds(content);
  yield* checkEnemies(content);
  yield* checkStatuses(content);
  yield* checkLooks(content);
  yield* checkIdsDiffer(content);
}
