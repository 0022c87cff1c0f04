import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { playRun } from './index.ts';

const RUNS = 40;

const DESCENTS = 8;

const isBetween = (low, high) => (value) => value >= low && value <= high;

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.1, 0.5, 0.9].map((share) => Math.round(sorted[Math.floor(share * sorted.length)]));
}

function measure(bot) {
  const [roomSeconds, duelTurns, latest, counts] = [[], [], {}, {}];
  let firstFightDeaths = 0;
  const onEvent = (event) => {
    latest[event.type] = event;
    counts[event.type] = (counts[event.type] ?? 0) + 1;
    if (event.type === 'roomSecured') roomSeconds.push((event.t - latest.roomSealed.t) / 1000);
    if (event.type === 'duelWon' && event.kind !== 'bell') duelTurns.push(latest.turnStarted.round);
  };
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const secured = roomSeconds.length;
    latest.exitOpened = null;
    const run = playRun(content, { seed: `figures ${index + 1}`, bot, acts: 1, onEvent });
    if (run.outcome === 'died' && roomSeconds.length === secured) firstFightDeaths += 1;
    return { ...run, exit: latest.exitOpened?.reason };
  });
  const extracted = runs.filter(({ outcome, exit }) => outcome === 'extracted' && exit === 'complete');
  return {
    extracted: extracted.length,
    stalled: runs.filter(({ outcome }) => outcome === 'stalled').length,
    firstFightDeaths,
    roomSeconds: spread(roomSeconds),
    duelTurns: spread(duelTurns),
    actSeconds: spread(extracted.map(({ ms }) => ms / 1000)),
    lanternsPerRoom: counts.lanternFilled / counts.roomSecured,
    bells: counts.bellRung ?? 0,
    awakenings: counts.cardAwakened ?? 0,
    moved: counts.monsterMoved ?? 0,
    spawned: counts.monsterSpawned,
  };
}

test.each([
  ['skilled', 0.85, 1],
  ['novice', 0.3, 0.95],
  ['careless', 0, 0.15],
])('%s completes and gets out of between %d and %d of its runs, in fights of the right length', (bot, least, most) => {
  const figures = measure(bot);
  console.log(bot, JSON.stringify(figures));
  expect(figures.extracted / RUNS).toSatisfy(isBetween(least, most));
  expect(figures.stalled).toBe(0);
  expect(figures.firstFightDeaths / RUNS).toBeLessThan(0.5);
  expect(figures.roomSeconds[1]).toSatisfy(isBetween(15, 45));
  expect(figures.duelTurns[1]).toSatisfy(isBetween(3, 6));
  expect(figures.lanternsPerRoom).toSatisfy(isBetween(0.8, 1.3));
  expect(figures.moved / figures.spawned).toBeLessThan(0.01);
});

function measureDescents(bot) {
  const acts = content.acts.map(() => ({ room: [], boss: [], act: [] }));
  const latest = {};
  const onEvent = (event) => {
    latest[event.type] = event;
    const note = (span, start) => acts[latest.actStarted.act - 1][span].push((event.t - latest[start].t) / 1000);
    if (event.type === 'roomSecured') note('room', 'roomSealed');
    if (event.type === 'bossBroken') note('boss', 'bossAppeared');
    if (event.type === 'bossBeaten') note('act', 'actStarted');
  };
  const outcomes = Array.from(
    { length: DESCENTS },
    (_, index) => playRun(content, { seed: `descent ${index + 1}`, bot, onEvent }).outcome,
  );
  const seconds = acts.map(({ room, boss, act }) => ({ room: spread(room), boss: spread(boss), act: spread(act) }));
  return { outcomes, beaten: acts.map(({ act }) => act.length), seconds };
}

test.each(['skilled', 'novice'])('%s gets past act 2, and meets rooms and bosses of the right length', (bot) => {
  const figures = measureDescents(bot);
  console.log(bot, JSON.stringify(figures));
  expect(figures.outcomes).not.toContain('stalled');
  expect(figures.beaten[1]).toBeGreaterThan(0);
  for (const { room, boss } of figures.seconds) {
    expect(room[1]).toSatisfy(isBetween(15, 45));
    expect(boss[1]).toSatisfy(isBetween(20, 120));
  }
});
