import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { createSim, step } from '../../../systems/index.ts';
import { attackZones } from '../../../systems/queries/index.ts';
import { checkWorld } from '../checkWorld.ts';
import { migrate } from '../migrations.ts';

function opened(name) {
  const record = JSON.parse(gunzipSync(readFileSync(`tools/fixtures/format-1/saves/${name}.json.gz`)));
  const old = JSON.parse(record.world);
  return { old, sim: createSim(content, checkWorld(content, migrate(old, 1))) };
}

test.each([1, 2, 3])('the enraged boss of act %i is in its second phase, and is not enraged again', (act) => {
  const { sim } = opened(`act-${act}-enraged-boss`);
  const boss = sim.world.place.monsters.find(({ kind }) => content.bosses.has(kind));
  expect([boss.bossPhase, 'enraged' in boss]).toEqual([1, false]);
  expect(step(sim).map(({ type }) => type)).not.toContain('bossEnraged');
});

test.each(['swipe', 'pounce', 'lob', 'burst'])('a %s under way hurts where it was shown to', (kind) => {
  const { old, sim } = opened(`attack-${kind}`);
  const index = old.place.monsters.findIndex(({ attack }) => attack && content.attacks.get(attack.id).kind === kind);
  const monster = sim.world.place.monsters[index];
  expect(attackZones(sim, monster).map(({ box }) => box)).toEqual([old.place.monsters[index].attack.zone]);
  expect(monster.attack).not.toHaveProperty('zone');
});

test('of all that was conjured, only a totem lures', () => {
  const things = [1, 2, 3].flatMap((set) => opened(`conjured-${set}`).sim.world.place.conjured);
  expect(new Set(things.filter(({ lures }) => lures).map(({ form }) => form.kind))).toEqual(new Set(['totem']));
  expect(things.filter(({ lures }) => lures === false)).not.toEqual([]);
});
