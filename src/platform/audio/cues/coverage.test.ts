/** Nothing that a player cares about is silent. The bake's tests check that each sound named here can be heard. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scenario } from '../../../../tools/testing/index.ts';
import { shipped as content } from '../../../../tools/testing/shipped.ts';
import { WEAPON } from '../../../content/index.ts';
import { SOUNDS } from '../sounds.ts';
import { CUES, cuesFor } from './index.ts';

const SILENT_ON_PURPOSE = {
  lineSpoken: 'it is heard as it is shown, which may be later',
  familiarTaken: 'the run is heard to start',
  warning: 'it is for developers',
  roomEntered: 'it happens at every doorway',
  roomForgone: 'the doors of its twin are heard to fall',
  potionLost: 'it is told in words, with the rest of the prize',
  cardSwapped: 'the choice is heard',
  packRisen: 'each monster is heard to rise',
  echoBolt: 'its beat and its hit are heard',
  echoRoundStarted: 'its first beat is heard',
  hitLeapt: 'the hit is heard',
  statusGiven: 'each that gains it is heard',
  rewardOpened: 'the win is heard',
  duelEnded: 'its win, or the bell’s answer, is heard',
  swingLanded: 'the hit or the miss is heard',
  manaSpent: 'what it paid for is heard',
  xpGained: 'it comes with every kill',
  deathPenalty: 'the death is heard',
  nightOpened: 'the fanfare of the cleared run is playing',
  openingBegan: 'the act is heard to start',
  courtOpened: 'the rest that opens it is heard',
  runClosed: 'the music changes',
  visitEnded: 'the button that ends it is heard',
};

/** Events are only types, so their names are read from where they are declared. */
function eventTypes() {
  const source = readFileSync(new URL('../../../entities/events.ts', import.meta.url), 'utf8');
  const [fields] = source.match(/^export interface EventFields \{.*?^\}/ms);
  return fields.match(/(?<=^ {2})\w+(?=:)/gm);
}

const { world } = scenario('horde-door');

function soundOf(type, fields) {
  const [cue] = cuesFor({ t: 0, type, x: 0, y: 0, ...fields }, world, content);
  expect(SOUNDS, `${type} ${JSON.stringify(fields)}`).toHaveProperty(String(cue?.sound));
  return cue.sound;
}

function expectDistinct(sounds) {
  expect([...new Set(sounds)]).toEqual(sounds);
}

test('every event has a cue, or is listed as silent', () => {
  expect([...Object.keys(CUES), ...Object.keys(SILENT_ON_PURPOSE)].sort()).toEqual(eventTypes().sort());
});

test('every kind of active has a sound of its own, another when awakened, and one as it hits', () => {
  const cards = [...new Map(content.actives.entries().map(([card, { kind }]) => [kind, card])).values()];
  expectDistinct(cards.flatMap((card) => [false, true].map((awakened) => soundOf('activeFired', { card, awakened }))));
  for (const by of cards) soundOf('monsterHurt', { by, monster: 'goblin', damage: 1 });
});

test('every monster is given a material and a voice, and both are heard', () => {
  expect(Object.keys(content.sounds.monsters).sort()).toEqual(content.monsters.ids().sort());
  for (const monster of content.monsters.ids()) {
    soundOf('monsterHurt', { by: WEAPON, monster, damage: 1 });
    soundOf('monsterDied', { monster });
  }
});

test('every attack is heard, and no two kinds sound alike', () => {
  expect(content.attacks.ids()).toEqual(expect.arrayContaining(Object.keys(content.sounds.attacks)));
  const heard = content.attacks
    .entries()
    .map(([attack, { kind }]) => ({ kind, sound: soundOf('monsterStruck', { attack }), attack }));
  const usual = heard.filter(({ attack }) => !(attack in content.sounds.attacks));
  expectDistinct([...new Map(usual.map(({ kind, sound }) => [kind, sound])).values()]);
});

test('every status, intent, type of card and visit has a sound of its own', () => {
  const intents = new Set(content.enemies.all().flatMap((enemy) => enemy.intents.map(({ kind }) => kind)));
  expectDistinct([
    ...Object.keys(content.sounds.statuses).map((status) => soundOf('statusGained', { status, target: 'hero' })),
    ...[...intents].map((intent) => soundOf('enemyActed', { intent })),
    ...['Attack', 'Skill', 'Power'].map((cardType) => soundOf('cardPlayed', { cardType })),
    ...['stall', 'campfire', 'omen'].map((kind) => soundOf('visitStarted', { kind })),
  ]);
});
