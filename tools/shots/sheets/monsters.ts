import { allAttacksOf, type MonsterDef, peopleOf } from '../../../src/content/index.ts';
import type { Attack, Monster } from '../../../src/entities/index.ts';
import type { ArtManifest } from '../../../src/platform/art.ts';
import { ticks } from '../../../src/rules/units.ts';
import { MonstersView } from '../../../src/scenes/actors/monsters.ts';
import { actorLookOf, paintPuppet, rigOf } from '../../../src/scenes/actors/puppet.ts';
import { villagerStance } from '../../../src/scenes/actors/villagers.ts';
import { Pen } from '../../../src/scenes/paint/pen.ts';
import { shipped as content } from '../../testing/shipped.ts';
import type { Cell } from './sheet.ts';
import { type Studio, studioCell } from './studio.ts';

const NOW_MS = 150;
const BLACK = 0;
/** With the sheet's own density, this is about the size on a phone. */
const PHONE_SCALE = 0.4;

type State = Partial<Monster>;

function attacking(def: MonsterDef, id: string, phase: Attack['phase'], share: number): State {
  const { windupMs, quarters = def.quarters } = content.attacks.get(id);
  const length = ticks(windupMs);
  const at = { x: 0, y: 0 };
  const blow = {
    by: 0,
    monster: '',
    startedAt: 0,
    bonus: 0,
    harm: quarters === undefined ? { spiritRoll: def.damageRoll } : { quarters },
  };
  const timing = { phase, ticks: Math.round(length * share), length, spent: false, stunTicks: 0 };
  return { state: 'attack', attack: { id, ...timing, from: at, aim: at, blow } };
}

function cellOf(
  art: ArtManifest,
  kind: string,
  label: string,
  state: State,
  paint: (studio: Studio, monster: Monster) => void,
): Cell {
  const def = content.monsters.get(kind);
  const size = state.size ?? { w: def.width, h: def.height };
  const height = (rigOf(art, kind).height * size.h) / def.height;
  const w = Math.max(height * 1.6, size.w * 2.3) + 46;
  const monsters = [{ monster: kind, at: { room: 0, column: 20, row: 15 } }];
  return studioCell(art, { label, w, h: height * 1.55 + 36 }, { monsters }, (studio) => {
    studio.place.avatar.body.x = 0;
    for (const monster of studio.place.monsters) {
      Object.assign(monster.body, studio.feet, { grounded: true });
      Object.assign(monster, { facing: 1, risingTicks: 0, state: 'idle' }, state);
      if (monster.attack) monster.attack.from = studio.feet;
      paint(studio, monster);
    }
  });
}

function inColour({ timeline, hear, place, pictureAt }: Studio, { id, kind, body, state }: Monster): void {
  if (state === 'dead') hear({ type: 'monsterDied', t: 0, id, monster: kind, ...body, lootDelayTicks: 0 });
  if (state === 'hit')
    hear({
      type: 'monsterHurt',
      t: 0,
      id,
      monster: kind,
      ...body,
      damage: 1,
      by: 'weapon',
      echo: false,
      numberDelayMs: 0,
    });
  const view = new MonstersView(timeline);
  for (const layer of ['crowd', 'attackers'] as const) view.paint(pictureAt(NOW_MS), place, layer);
}

function inOutline(studio: Studio, monster: Monster): void {
  const picture = studio.pictureAt(NOW_MS);
  const solids = rigOf(picture.art, monster.kind).parts.flatMap(({ frame, silhouette }) => (silhouette ? frame : []));
  const pen = new Pen({
    stamp: (stamp) => solids.includes(stamp.name) && picture.pen.draw({ ...stamp, tint: BLACK, flash: 0 }),
    write() {},
    measure: () => 0,
    drain() {},
  });
  inColour({ ...studio, pictureAt: () => ({ ...picture, pen }) }, monster);
}

/** Each monster in its six states and each of its attacks, and then the villagers. */
export function monsterCells(art: ArtManifest): Cell[][] {
  const states = ['idle', 'walk', 'run', 'hit', 'dead'] as const;
  const monsters = content.monsters
    .all()
    .map((def) => [
      ...states.map((state) => cellOf(art, def.id, state === 'idle' ? def.id : state, { state }, inColour)),
      ...allAttacksOf(content, def.id).flatMap((id) => [
        cellOf(art, def.id, id, attacking(def, id, 'windup', 0.7), inColour),
        cellOf(art, def.id, 'strikes', attacking(def, id, 'strike', 0), inColour),
      ]),
    ]);
  const villagers = peopleOf(content).flatMap((id) =>
    Object.entries({ [id]: 1000, greets: 60 }).map(([label, heroX]) =>
      studioCell(art, { label, w: 100, h: 100 }, {}, ({ feet, pictureAt }) => {
        const stance = villagerStance(actorLookOf(content, id), feet, { ...feet, x: heroX }, NOW_MS);
        paintPuppet(pictureAt(NOW_MS).pen, { rig: rigOf(art, id), feet, ...stance });
      }),
    ),
  );
  return [...monsters, villagers];
}

function atPhoneSize({ w, h, label, paint }: Cell): Cell {
  return {
    label,
    w: w * PHONE_SCALE,
    h: h * PHONE_SCALE,
    paint: (pen) => paint(pen.enlarged({ x: 0, y: 0 }, PHONE_SCALE)),
  };
}

/** Each boss as small as a phone shows it: each phase at its largest, and the wind-ups that are new to it or to its form. */
export function bossCells(art: ArtManifest): Cell[][] {
  return content.bosses.entries().map(([id, boss]) => {
    const def = content.monsters.get(id);
    const seen = new Set<string>();
    return [{ ...boss, attacks: def.attacks }, ...boss.phases].flatMap(({ attacks, sizes, form }, bossPhase) => {
      const times = sizes.length > 0 ? Math.max(...sizes.map(({ times }) => times)) : 1;
      const phase = { bossPhase, size: { w: def.width * times, h: def.height * times } };
      const fresh = [...new Set(attacks)].filter((attack) => !seen.has(`${form} ${attack}`));
      for (const attack of fresh) seen.add(`${form} ${attack}`);
      const windups = fresh.map((attack) =>
        cellOf(art, id, attack, { ...phase, ...attacking(def, attack, 'windup', 0.7) }, inColour),
      );
      return [cellOf(art, id, `${id} ${bossPhase}`, phase, inColour), ...windups].map(atPhoneSize);
    });
  });
}

/** Each monster in solid black, running and then in each wind-up: they must be told apart by that alone. */
export function outlineCells(art: ArtManifest): Cell[][] {
  const cells = content.monsters
    .all()
    .flatMap((def) => [
      cellOf(art, def.id, def.id, { state: 'run' }, inOutline),
      ...allAttacksOf(content, def.id).map((id) =>
        cellOf(art, def.id, id, attacking(def, id, 'windup', 0.7), inOutline),
      ),
    ]);
  return [cells];
}
