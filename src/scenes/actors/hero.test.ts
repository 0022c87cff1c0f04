import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { attackLook } from './attackPose.ts';
import { lookOf } from './heroLook.ts';
import { pose, turnOf } from './pose.ts';
import { actorLookOf } from './puppet.ts';
import { jointOf } from './rig.ts';
import { STROKES } from './strokes.ts';
import { villagerStance } from './villagers.ts';

const at = (style, ms, spoilt = false) => attackLook(content, { style, spoilt }, STROKES.sword, ms);
const archer = () => scenario('bow').world.home.heroes[0];

test('a Double Slash cuts at each of its strikes, and is raised just before each', () => {
  for (const ms of content.abilities.double_slash.strikesMs) {
    expect(turnOf(at('doubleSlash', ms - 30).pose, 'arm')).toBeLessThan(-30);
    expect(turnOf(at('doubleSlash', ms).pose, 'arm')).toBeGreaterThan(20);
  }
});

test('an arrow is on the string from the draw until the release', () => {
  const { drawMs, releaseMs } = content.rules.combat.ranged;
  const drawn = [drawMs - 1, drawMs, releaseMs - 1, releaseMs].map((ms) => at('shot', ms).drawn);
  expect(drawn).toEqual([null, 0, expect.closeTo(1), null]);
});

test.each(['slash', 'doubleSlash', 'shot'])('a %s begins and ends at rest, and shows nothing once spoilt', (style) => {
  for (const look of [at(style, 0), at(style, content.rules.combat.attackIntervalMs), at(style, 500, true)]) {
    expect(turnOf(look.pose, 'arm')).toBeCloseTo(0);
    expect(look.drawn).toBeNull();
  }
});

test('a bow is put away when its last arrow has flown, and in bed', () => {
  const spent = { ...archer(), ammo: null };
  expect(lookOf(content, archer())).toMatchObject({ class: 'ranger', race: 'elf', gender: 'f', mainHand: 'bow' });
  expect(lookOf(content, spent, { swing: { style: 'shot' } }).mainHand).toBe('bow');
  expect(lookOf(content, spent, { swing: null }).mainHand).toBeUndefined();
  expect(lookOf(content, archer(), { asleep: true }).mainHand).toBeUndefined();
});

test('a short race is as short lying down as standing', () => {
  const head = { name: 'head', parent: null, pivot: { x: 0, y: -40 } };
  const rig = { parts: [head], scale: { x: 1.2, y: 0.8 } };
  expect(jointOf(rig, head, pose()).y).toBeCloseTo(-32);
  expect(jointOf(rig, head, pose({ tilt: -90 })).x).toBeCloseTo(-32);
});

test('a villager turns to a hero who is near, and not to one far off', () => {
  const facings = [0, 900, 1100].map(
    (x) => villagerStance(actorLookOf(content, 'rica'), { x: 1000, y: 0 }, { x, y: 0 }, 0).facing,
  );
  expect(facings).toEqual([1, -1, 1]);
});
