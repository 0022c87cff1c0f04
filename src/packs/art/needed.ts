import { type Content, formsOf, maskIconOf, nth, peopleOf, type SceneryDef, WEAPON } from '../../content/index.ts';

function within(folders: string[], ids: readonly string[]): string[] {
  return folders.flatMap((folder) => ids.map((id) => `${folder}/${id}`));
}

/** What looks name under `art`, at any depth. */
function artIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'art' ? String(inner) : artIn(inner)));
}

const BACKDROP = ['sky', 'peaks', 'halls', 'mist', 'grass'].map((layer) => `backdrop/${layer}`);
/** What the code draws in every dungeon, from that dungeon's own folder. */
const HALL = [
  ...'pillar_capital pillar_shaft pillar_base beam wall_ruin_tall sconce nook shaft'
    .split(' ')
    .map((id) => `props/${id}`),
  ...'underside wall_left wall_right platform platform_end spikes crumble crumble_cracked'
    .split(' ')
    .map((id) => `tiles/${id}`),
];

function sceneryDrawings([region, { tiles, motes, standing, hanging, hall, street }]: [string, SceneryDef]): string[] {
  const { corner, ...variants } = tiles;
  const named = [motes, ...standing, ...hanging, ...street.yards, ...Object.values(hall?.atFocus ?? {}).flat()];
  return [
    ...within([region], hall ? [...BACKDROP, ...HALL] : BACKDROP),
    ...Object.values(variants).flat(),
    `${corner}_left`,
    `${corner}_right`,
    ...named.map(({ name }) => name),
    ...(hall
      ? [...hall.walls.flatMap(({ name }) => [name, `${name}_pierced`]), ...hall.pieces, ...hall.ornaments]
      : []),
  ];
}

/** The drawings that the game finds by an id in the content. */
export function drawingsOf(content: Content): string[] {
  const { actives, awakenings, passives, classes } = content;
  const held = [actives, awakenings, passives].flatMap((cards) => cards.ids());
  const playable = classes.ids().filter((id) => classes.get(id).hero);
  return [
    `icons/${WEAPON}`,
    ...within(['cards', 'icons'], held),
    ...within(['cards'], content.cards.ids()),
    ...within(['icons'], content.statuses.ids()),
    ...content.enemies.all().flatMap(({ rule }) => (rule ? `icons/${rule.icon}` : [])),
    ...content.bosses
      .all()
      .flatMap(({ masks }) => masks.map(({ attacks }) => `icons/${maskIconOf(content, nth(attacks, 1))}`)),
    ...artIn([content.cardLooks.all(), content.statusLooks.all(), content.intentLooks.all(), content.roomLooks.all()]),
    ...within(['fx'], content.shotLooks.ids()),
    ...content.scenery.entries().flatMap(sceneryDrawings),
    ...content.vows.ids().map((id) => `icons/vow_${id}`),
    ...content.prizes.ids().map((id) => `icons/prize_${id}`),
    ...playable.map((id) => `icons/trait_${id}`),
    ...content.roomRules
      .entries()
      .flatMap(([id, { mark }]) => [`icons/rule_${id}`, mark?.art ?? [], mark?.touchedArt ?? []].flat()),
    ...within(['relics'], content.relics.ids()),
    ...content.lines.all().map(({ speaker }) => `faces/${speaker}`),
    ...content.lords.ids().map((id) => `story/lantern_${id}`),
    ...within(['potions'], content.potions.ids()),
    ...within(['events', 'omens'], content.events.ids()),
    ...within(['actors'], content.monsters.ids()),
    ...within(['actors'], content.bosses.all().flatMap(formsOf)),
    ...within(['items'], content.items.ids()),
    ...within(['heroes/body', 'heroes/hat'], playable),
    ...content.races.ids().flatMap((id) => [`heroes/skin/${id}`, `heroes/head/${id}_m`, `heroes/head/${id}_f`]),
    ...peopleOf(content).flatMap((id) => [`actors/${id}`, `events/keeper_${id}`]),
    ...content.wanderers.ids().map((id) => `omens/camp_${id}`),
    ...within(['relics'], content.books.ids()),
    ...content.items.all().flatMap(({ id, slot }) => (slot?.endsWith('Hand') ? `held/${id}` : [])),
    ...content.items.all().flatMap(({ id, ammoKind, slot }) => (ammoKind && !slot ? `fx/${id}` : [])),
    ...content.rules.encounters.boxes.looks.flatMap((look) => [`objects/${look}`, `objects/${look}_open`]),
    ...content.attacks.all().flatMap((attack) => (attack.look ? `fx/${attack.look}` : [])),
  ];
}

export function piecesOf({ sounds, regions, bosses }: Content): string[] {
  return [...Object.values(sounds.music), ...[...regions.all(), ...bosses.all()].flatMap(({ music }) => music ?? [])];
}
