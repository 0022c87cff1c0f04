/** What telegraphs draw and bots avoid is what really hurts, for every attack in the content. */
import { describe, expect, test } from 'vitest';
import { monsterAt, SHEATHED, scenario } from '../../../../../tools/testing/index.ts';
import { shipped as content, SHIPPED } from '../../../../../tools/testing/shipped.ts';
import { allAttacksOf } from '../../../../content/index.ts';
import { bodyAt } from '../../../../entities/index.ts';
import { boxOnFeet, inflate, overlaps } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { areaAhead, boxAt } from '../../../../rules/zones.ts';
import { createSim, step } from '../../../index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { attackZones, hazardZones } from '../../../queries/index.ts';

const { hurtBoxPx, bodyPx } = content.rules.movement;
/** Zones may be wrong by less than this. */
const SLACK_PX = 2;
const LEAST_WARNING_TICKS = 30;

function windingUp(attack, column = 16, changes = {}) {
  const gait = content.monsters.all().find(({ id }) => allAttacksOf(content, id).includes(attack))?.gait ?? 'walk';
  const row = { attack, gait, attackRange: 9, attackCooldown: 600_000, behavior: 'brave' };
  const tuning = { ...SHIPPED, ...SHEATHED, 'monsters.json': { orc: row }, 'attacks.json': { [attack]: changes } };
  const game = scenario('hall', { monsters: [monsterAt('orc', column)], cards: {}, quarters: 99 }, tuning);
  game.next('windupStarted');
  return game;
}

/** The first tick from now on which a zone is on that box. What moves has moved once before it first hurts. */
function firstTouch(zones, box) {
  for (let tick = 0; zones.some(({ until }) => tick <= until); tick++) {
    const isOn = (zone) =>
      tick >= Math.min(zone.from + 1, zone.until) && tick <= zone.until && overlaps(boxAt(zone, tick), box);
    if (zones.some(isOn)) return tick;
  }
  return Number.POSITIVE_INFINITY;
}

/** Feet that put the hero just inside and just outside each edge of what a zone covers. */
function probesOf(zone) {
  const { x, y, w, h } = areaAhead(zone);
  const across = [-3, 3].flatMap((by) => [x - hurtBoxPx.w / 2 + by, x + w + hurtBoxPx.w / 2 + by]);
  return [
    ...across.map((edge) => ({ x: edge, y: y + h })),
    ...[-3, 3].flatMap((by) => [y + by, y + h + hurtBoxPx.h + by].map((edge) => ({ x: x + w / 2, y: edge }))),
  ];
}

/** Holds the hero there to the attack's end. Returns for how many ticks a blow was shown first; null if none came. */
function warningAt({ sim: { content, world } }, feet) {
  const sim = createSim(content, structuredClone(world));
  const { monsters, avatar } = sim.world.place;
  const box = inflate(boxOnFeet(feet, hurtBoxPx), SLACK_PX);
  let shownAt = Number.POSITIVE_INFINITY;
  for (let tick = 0; monsters[0].attack || sim.world.place.hazards.length > 0; tick++) {
    const { hazards } = sim.world.place;
    const zones = () => [...attackZones(sim, monsters[0]), ...hazards.flatMap((hazard) => hazardZones(sim, hazard))];
    if (tick % 10 === 0 && shownAt > tick && Number.isFinite(firstTouch(zones(), box))) shownAt = tick;
    avatar.body = bodyAt(feet);
    if (step(sim).some(({ type }) => type === 'attackRolled')) return tick - shownAt;
  }
  return null;
}

describe.each(content.attacks.ids())('%s', (attack) => {
  test('hurts wherever its zones said, and nowhere without warning', () => {
    const game = windingUp(attack);
    const zones = attackZones(game.sim, game.place.monsters[0]);
    expect(zones.length === 0).toBe(content.attacks.get(attack).monsters !== undefined);
    const probes = [...new Map(zones.flatMap(probesOf).map((feet) => [`${feet.x},${feet.y}`, feet])).values()];
    for (const feet of [game.body, ...probes].filter(
      ({ x, y }) => zones[0] && !terrainOf(game.play).blocks(x, y, bodyPx),
    )) {
      const warning = warningAt(game, feet);
      const isPromised = Number.isFinite(firstTouch(zones, inflate(boxOnFeet(feet, hurtBoxPx), -SLACK_PX)));
      const where = `at ${feet.x}, ${feet.y}`;
      if (isPromised) expect(warning, where).not.toBeNull();
      if (warning !== null) expect(warning, where).toBeGreaterThanOrEqual(LEAST_WARNING_TICKS);
    }
  });
});

test('a wave is shown only as far as the wall that will stop it', () => {
  const game = windingUp('slam', 16, { distance: 40 });
  const [west] = attackZones(game.sim, game.place.monsters[0]);
  game.place.avatar.invulnerable = { reason: 'hurt', ticksLeft: 1000 };
  const reached = game.next('hazardBroken');
  expect(areaAhead(west).w).toBeLessThan(px(20));
  expect(Math.abs(areaAhead(west).x + west.box.w / 2 - reached.x)).toBeLessThan(4);
});

test("a charge's zone shrinks to what is ahead of the charger", () => {
  const game = windingUp('gore', 20);
  const [pig] = game.place.monsters;
  game.next('monsterStruck');
  game.wait(200);
  const { x, w } = areaAhead(attackZones(game.sim, pig)[0]);
  expect(x + w).toBeCloseTo(pig.body.x + pig.size.w / 2);
});
