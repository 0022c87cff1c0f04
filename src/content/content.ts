import { z } from 'zod';
import { actsFrom } from './acts.ts';
import { Catalogue } from './catalogue.ts';
import { withFamiliars } from './familiars.ts';
import { linesFrom } from './lines.ts';
import { Memo } from './memo.ts';
import { withDefaults } from './monsterDefaults.ts';
import { ContentError } from './problems.ts';
import type { ContentReader } from './reader.ts';
import { parseRoomTemplate } from './roomTemplate.ts';
import { type ActiveDef, activeRulesSchemaFor, activeSchemaFor } from './schemas/actives.ts';
import { actorLookSchema, shotLookSchema } from './schemas/actorLooks.ts';
import { actSchema, nightSchema, prizeSchema, regionSchema } from './schemas/acts.ts';
import { bellRulesSchema } from './schemas/bell.ts';
import { boonSchema } from './schemas/boons.ts';
import { cardSchema, passiveSchema, potionSchema } from './schemas/cards.ts';
import { table } from './schemas/common.ts';
import { deedSchema, vowSchema } from './schemas/deeds.ts';
import { cardLookSchema, intentLookSchema, statusLookSchema } from './schemas/duelLooks.ts';
import { echoRulesSchema } from './schemas/echo.ts';
import { enemySchema } from './schemas/enemies.ts';
import { bindingRulesSchema, familiarSchema } from './schemas/familiars.ts';
import { checkFeatures, FEATURES_FILE, featuresSchema } from './schemas/features.ts';
import { abilitiesSchema, classSchema, debuffSchema, heroSpecSchema, raceSchema } from './schemas/heroes.ts';
import {
  actReinforcementSchema,
  bookSchema,
  heroRulesSchema,
  villageSchema,
  wandererSchema,
  wildsSchema,
} from './schemas/home.ts';
import { itemRowSchema } from './schemas/items.ts';
import type { KindSchemas } from './schemas/kinds.ts';
import { lineRulesSchema, speakerSchema } from './schemas/lines.ts';
import { attackSchemaFor, behaviorSchema, bossSchema, monsterRowSchema } from './schemas/monsters.ts';
import { PACK_FILE, type PackName, packSchema } from './schemas/pack.ts';
import { feedbackSchema, messagesSchema, stringsSchema } from './schemas/presentation.ts';
import { relicRulesSchema, relicSchema } from './schemas/relics.ts';
import { roomRuleSchema } from './schemas/roomRules.ts';
import {
  assistRulesSchema,
  cameraSchema,
  combatSchema,
  deviceRulesSchema,
  duelRulesSchema,
  encounterRulesSchema,
  growthRulesSchema,
  monsterRulesSchema,
  movementSchema,
  runRulesSchema,
  warpRulesSchema,
} from './schemas/rules.ts';
import { scenarioSchema } from './schemas/scenario.ts';
import { roomLookSchema, scenerySchema } from './schemas/scenery.ts';
import { soundsSchema } from './schemas/sounds.ts';
import { statusSchema } from './schemas/statuses.ts';
import { lordSchema, storyRulesSchema } from './schemas/story.ts';
import { eventSchema, visitRulesSchema } from './schemas/visits.ts';

function byId<Row extends { id: string }>(noun: string, rows: readonly Row[]): Catalogue<Row> {
  return new Catalogue(
    noun,
    rows.map((row) => [row.id, row]),
  );
}

/** By their own ids, each with the active that it comes from. */
function awakeningsOf(actives: Catalogue<ActiveDef>) {
  return byId(
    'awakening',
    actives
      .entries()
      .flatMap(([active, { awakenings }]) =>
        Object.entries(awakenings).map(([id, { passive, duel }]) => ({ id, active, passive, duel })),
      ),
  );
}

/** Every content file and its schema. */
export function readContent(read: ContentReader, kinds: KindSchemas) {
  const features = read.json(FEATURES_FILE, featuresSchema);
  const misfits = [...checkFeatures(features, read)];
  if (misfits.length > 0) throw new ContentError(misfits);
  const rules = {
    movement: read.json('rules/movement.json', movementSchema),
    camera: read.json('rules/camera.json', cameraSchema),
    combat: read.json('rules/combat.json', combatSchema),
    monsters: read.json('rules/monsters.json', monsterRulesSchema),
    encounters: read.json(features.roomEncounters.config, encounterRulesSchema),
    reinforcement: read.json(features.spawning.config, actReinforcementSchema),
    warp: read.json(features.roomWarp.config, warpRulesSchema),
    devices: read.json('rules/devices.json', deviceRulesSchema),
    growth: read.json('rules/growth.json', growthRulesSchema),
    duel: read.json('rules/duel.json', duelRulesSchema),
    bell: read.json('rules/bell.json', bellRulesSchema),
    binding: read.json('rules/binding.json', bindingRulesSchema),
    relics: read.json('rules/relics.json', relicRulesSchema),
    echo: read.json('rules/echo.json', echoRulesSchema),
    actives: read.json('rules/actives.json', activeRulesSchemaFor(kinds)),
    visits: read.json('rules/visits.json', visitRulesSchema),
    assists: read.json('rules/assists.json', assistRulesSchema),
    story: read.json('rules/story.json', storyRulesSchema),
    lines: read.json('rules/lines.json', lineRulesSchema),
    run: read.json('rules/run.json', runRulesSchema),
    hero: read.json('rules/hero.json', heroRulesSchema),
  };
  const familiars = read.table('familiar', 'familiars.json', familiarSchema);
  const classCards = read.table('class card', 'class-cards.json', cardSchema);
  const cards = new Catalogue('card', [
    ...read.table('card', 'cards.json', cardSchema).entries(),
    ...classCards.entries(),
  ]);
  const monsterRows = read.rows('monsters.json', monsterRowSchema);
  const actives = read.table('active', 'actives.json', activeSchemaFor(kinds));
  return {
    memo: new Memo(),
    packs: read.each(PACK_FILE, packSchema),
    /** Those after the first that change play, and not only looks, sounds or words. `layPack` fills it. */
    playPacks: [] as PackName[],
    features,
    forms: kinds.forms,
    motions: kinds.motions,
    rules,
    readyMadeHero: read.json('ready-made-hero.json', heroSpecSchema),
    classes: read.table('class', 'classes.json', classSchema),
    races: read.table('race', 'races.json', raceSchema),
    abilities: read.json('abilities.json', abilitiesSchema),
    debuffs: read.table('debuff', 'debuffs.json', debuffSchema),
    village: read.json('village.json', villageSchema),
    wilds: read.json('wilds.json', wildsSchema),
    wanderers: read.table('wanderer', 'wanderers.json', wandererSchema),
    books: read.table('book', 'books.json', bookSchema),
    items: byId('item', read.rows('items.json', itemRowSchema)),
    /** By item: what a named piece does beyond its row. */
    gear: read.table('power', 'gear.json', boonSchema),
    monsters: byId(
      'monster',
      monsterRows.map((row) => withDefaults(row, rules.monsters)),
    ),
    attacks: read.table('attack', 'attacks.json', attackSchemaFor(kinds)),
    prizes: read.table('prize', 'prizes.json', prizeSchema),
    roomRules: read.table('room rule', 'room-rules.json', roomRuleSchema),
    bosses: read.table('boss', 'bosses.json', bossSchema),
    lords: read.table('lord', 'lords.json', lordSchema),
    behaviors: read.table('behaviour tree', 'behaviors.json', behaviorSchema),
    enemies: read.table('enemy', 'enemies.json', enemySchema),
    statuses: read.table('status', 'statuses.json', statusSchema),
    cards: withFamiliars(cards, familiars),
    classCards,
    familiars,
    actives,
    awakenings: awakeningsOf(actives),
    passives: read.table('passive', 'passives.json', passiveSchema),
    relics: read.table('relic', 'relics.json', relicSchema),
    potions: read.table('potion', 'potions.json', potionSchema),
    events: read.table('event', 'events.json', eventSchema),
    acts: actsFrom(read.json('acts.json', table(actSchema))),
    regions: read.table('region', 'regions.json', regionSchema),
    deeds: read.table('deed', 'deeds.json', deedSchema),
    vows: read.table('vow', 'vows.json', vowSchema),
    nights: read.json('nights.json', z.array(nightSchema).min(1)),
    lines: linesFrom(read.mergedFolder('speaker', 'lines', speakerSchema)),
    rooms: read.folder('room', 'rooms', '.txt', parseRoomTemplate),
    scenarios: read.jsonFolder('scenario', 'scenarios', scenarioSchema),
    actorLooks: read.table('look', 'looks/actors.json', actorLookSchema),
    roomLooks: read.table('look', 'looks/rooms.json', roomLookSchema),
    cardLooks: read.table('look', 'looks/cards.json', cardLookSchema),
    shotLooks: read.table('look', 'looks/shots.json', shotLookSchema),
    statusLooks: read.table('look', 'looks/statuses.json', statusLookSchema),
    intentLooks: read.table('look', 'looks/intents.json', intentLookSchema),
    scenery: read.jsonFolder('scenery', 'scenery', scenerySchema),
    messages: read.json('messages.json', messagesSchema),
    feedback: read.json('feedback.json', feedbackSchema),
    sounds: read.json('sounds.json', soundsSchema),
    /** By language and table, as in `en/content`. */
    strings: read.mergedFolder('language table', 'strings', stringsSchema),
  };
}

export type Content = ReturnType<typeof readContent>;
