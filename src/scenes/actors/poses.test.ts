import { expect, test } from 'vitest';
import { shipped as content } from '../../../tools/testing/shipped.ts';
import { facingOf, flipPose, sleepingPose, wakingPose } from './heroPose.ts';
import { monsterPose } from './monsterPose.ts';
import { airPose, hitPose, landingPose, lungeShare, PoseBlender, pose, runPose, turnOf } from './pose.ts';
import { actorLookOf } from './puppet.ts';
import { jointOf } from './rig.ts';
import { STROKES, swingPose } from './strokes.ts';

const arm = { name: 'arm', parent: 'body', pivot: { x: 0, y: -30 } };
const rig = { parts: [arm, { name: 'body', parent: null, pivot: { x: 0, y: -10 } }] };
const near = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, expect.closeTo(value)]));
const standing = { id: 1, kind: 'kobold', state: 'idle', body: { grounded: true, vy: 0 }, attack: null, leap: null };
const poseOf = (monster) =>
  monsterPose(
    monster,
    content.monsters.get(monster.kind),
    actorLookOf(content, monster.kind),
    monster.attack && {
      def: content.attacks.get(monster.attack.id),
      windup: actorLookOf(content, monster.kind).windups[monster.attack.id],
    },
    0,
  );
const attacking = (phase, kind = 'kobold', id = 'stab') => ({
  ...standing,
  kind,
  state: 'attack',
  attack: { id, phase, ticks: 35, length: 70, stunTicks: 0 },
});

test('a part follows its parent, even one drawn after it', () => {
  expect(jointOf(rig, arm, pose())).toEqual(near({ x: 0, y: -30, turn: 0, size: 1 }));
  expect(jointOf(rig, arm, pose({ turns: { body: 90, arm: 90 } }))).toEqual(
    near({ x: 20, y: -10, turn: Math.PI, size: 1 }),
  );
});

test('running legs swing 35 degrees in opposition', () => {
  expect(['leg_front', 'leg_back', 'body'].map((part) => Math.round(turnOf(runPose(90), part)))).toEqual([35, -35, 10]);
  expect(['leg_front', 'leg_back'].map((part) => Math.round(turnOf(runPose(270), part)))).toEqual([-35, 35]);
});

test('a jump stretches, and a landing squashes for 120 ms', () => {
  expect(airPose(-600).stretch).toBeCloseTo(0.14);
  expect(landingPose(0).stretch).toBeCloseTo(-0.18);
  expect(landingPose(120).stretch).toBeCloseTo(0);
});

test('the sword is raised before the impact, down at it, and at rest long before and after', () => {
  expect(turnOf(swingPose(STROKES.sword, -540), 'arm')).toBeCloseTo(0);
  expect(turnOf(swingPose(STROKES.sword, -60), 'arm')).toBeLessThan(-38);
  expect(turnOf(swingPose(STROKES.sword, 0), 'arm')).toBeGreaterThan(22);
  expect(turnOf(swingPose(STROKES.sword, 400), 'arm')).toBeCloseTo(0);
});

test('the hero faces a blow behind only while cutting', () => {
  const avatar = { facing: 1, swing: { side: -1 } };
  expect([-400, -50, 0, 150, 400].map((ms) => facingOf(avatar, ms))).toEqual([1, -1, -1, -1, 1]);
});

test('what has never happened moves nothing', () => {
  for (const after of [
    (ms) => swingPose(STROKES.sword, ms),
    (ms) => wakingPose(ms, sleepingPose(0, 1)),
    flipPose,
    hitPose,
    landingPose,
  ]) {
    expect(jointOf(rig, arm, after(Infinity))).toEqual(near({ x: 0, y: -30, turn: 0, size: 1 }));
  }
  expect([-10, 110, 430, Infinity].map(lungeShare)).toEqual([0, 1, 0, 0]);
});

test('a monster leans back to wind up, forward to strike, and crouches before a leap', () => {
  expect(poseOf(attacking('windup')).tilt).toBeLessThan(0);
  expect(poseOf(attacking('strike')).tilt).toBeGreaterThan(0);
  expect(poseOf({ ...standing, leap: { ticks: -5 } }).stretch).toBeLessThan(-0.2);
});

test('a shield is down exactly while the rules let blows past it', () => {
  const isDown = (monster) => turnOf(poseOf({ ...monster, kind: 'hobgoblin' }), 'shield') > 0;
  const bash = (phase) => attacking(phase, 'hobgoblin', 'shield_bash');
  const moments = [standing, bash('windup'), bash('strike'), bash('recover'), { ...standing, state: 'hit' }];
  expect(moments.map(isDown)).toEqual([false, false, false, true, true]);
});

test.each(content.monsters.all())('each wind-up of $id changes its outline', ({ id, attacks }) => {
  const rest = poseOf({ ...standing, kind: id });
  for (const attack of attacks.filter((each) => content.attacks.get(each).kind !== 'burst')) {
    const { tilt, stretch } = poseOf(attacking('windup', id, attack));
    expect(Math.max(Math.abs(tilt - rest.tilt) / 5, Math.abs(stretch - rest.stretch) / 0.05), attack).toBeGreaterThan(
      1,
    );
  }
});

test('poses blend alike at any frame rate', () => {
  const tiltAfter = (times) => {
    const blender = new PoseBlender();
    blender.toward(pose(), 0);
    return times.map((now) => blender.toward(pose({ tilt: 10 }), now)).at(-1).tilt;
  };
  expect(tiltAfter([40])).toBeCloseTo(tiltAfter([10, 20, 30, 40]));
  expect(tiltAfter([40])).toBeLessThan(10);
});

test('a part that swells carries its children out with it', () => {
  expect(jointOf(rig, arm, pose({ swells: { body: 0.5 } }))).toEqual(near({ x: 0, y: -40, turn: 0, size: 1.5 }));
});

test('each kind of hand weapon has a stroke and a trail of its own', () => {
  const weapons = content.items.all().filter(({ slot, ammoKind }) => slot === 'mainHand' && !ammoKind);
  const kinds = [...new Set(weapons.map(({ kind }) => kind))];
  expect(Object.keys(STROKES).sort()).toEqual(kinds.sort());
  expect(new Set(kinds.map((kind) => STROKES[kind].smear.name)).size).toBe(kinds.length);
});

test.each(Object.entries(STROKES))('a %s is at rest as its swing begins, and again before the next', (_, stroke) => {
  const { melee, attackIntervalMs } = content.rules.combat;
  for (const ms of [-melee.impactMs, attackIntervalMs - melee.impactMs]) {
    expect(jointOf(rig, arm, swingPose(stroke, ms))).toEqual(near({ x: 0, y: -30, turn: 0, size: 1 }));
  }
});

test.each(content.bosses.entries())('no two patterns of one phase of %s wind up alike', (id, { phases }) => {
  for (const { attacks } of [content.monsters.get(id), ...phases]) {
    const patterns = [...new Set(attacks)];
    const poses = patterns.map((attack) => JSON.stringify(poseOf(attacking('windup', id, attack))));
    expect(patterns.filter((_, index) => poses.indexOf(poses[index]) !== index)).toEqual([]);
  }
});
