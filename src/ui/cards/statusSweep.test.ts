/** Holds each shipped status to what its help says of a duel. Nothing here names a status. */

import { describe, expect, test } from 'vitest';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { atTable, deal, nextTurn } from '../../../tools/testing/table.ts';
import { createLanguage } from '../../platform/language.ts';
import { applyEffects } from '../../systems/cards/effects/index.ts';
import { statusTip } from './keywords.ts';

const english = createLanguage(shipped, 'en');
const STACKS = 3;
const PARTNER = { maxHp: 9000, intents: [{ kind: 'Defend', value: 1 }], rule: undefined, statuses: undefined };

function startDuel() {
  const game = atTable({}, { ...SHIPPED, 'enemies.json': { kobold: PARTNER, goblin: PARTNER } });
  game.hero.maxHp = 900;
  return game;
}

describe.each(shipped.statuses.ids())('the status %s does what its help says', (id) => {
  const { text } = statusTip(english, shipped, id);
  const perStack = (pattern) => {
    const [said, amount] = RegExp(pattern.replace('#', '(?:that much|(\\d+))')).exec(text) ?? [];
    return said ? Number(amount ?? 1) * STACKS : 0;
  };
  const share = (pattern) => {
    const [, percent = 0, way] = RegExp(pattern.replace('#', '(\\d+)% (more|less)')).exec(text) ?? [];
    return 1 + ((way === 'less' ? -1 : 1) * percent) / 100;
  };
  const hitsOf = (game, by, source) =>
    game
      .events('duelHit')
      .flatMap((hit) => (hit.source === source && (by ?? hit.by) === hit.by ? hit.damage + hit.blocked : []));

  test('on an enemy that is struck, and then attacks', () => {
    const game = startDuel();
    const [enemy] = game.duel.enemies;
    Object.assign(enemy, { intents: [{ kind: 'Attack', value: 40 }] });
    const beside = game.duel.enemies[1];
    beside.statuses = { [id]: 1 };
    game.hero.spirit = 900;
    applyEffects(game.play, [{ kind: 'status', status: id, amount: STACKS, to: 'target' }], { source: 'strike' });
    const { weaponCard } = shipped.rules.duel;
    const [{ amount }] = shipped.cards.get(weaponCard).effects;
    game.send({ type: 'playCard', uid: deal(game, weaponCard), target: enemy.id });
    const leapt = beside.maxHp - beside.hp;
    beside.statuses = {};
    nextTurn(game);
    const freezesAt = Number(/At (\d+) an enemy loses them and its turn/.exec(text)?.[1] ?? 0);
    const isFrozen = freezesAt > 0 && STACKS >= freezesAt;
    const total = (by, source) => hitsOf(game, by, source).reduce((sum, damage) => sum + damage, 0);
    expect({
      taken: total('hero', weaponCard),
      dealt: total(enemy.id, 'attack'),
      countered: total(enemy.id, id),
      eachRound: total('hero', id) - leapt,
      leapt,
      left: enemy.statuses[id] ?? 0,
    }).toEqual({
      taken: Math.floor(amount * share('Takes # from attacks')),
      dealt: isFrozen
        ? 0
        : Math.floor((40 + perStack('Each hit of its attacks deals # more')) * share('Its attacks deal #')),
      countered: perStack('costs the attacker #'),
      eachRound: perStack('Takes # damage'),
      leapt: Math.floor((amount * Number(/(\d+)% of each attack on it leaps/.exec(text)?.[1] ?? 0)) / 100),
      left: Math.max(0, STACKS - (isFrozen ? freezesAt : 0) - Number(/Drops by (\d+)/.exec(text)?.[1] ?? 0)),
    });
  });

  test('as it is given to an enemy that has every other, and little HP', () => {
    const game = startDuel();
    const [enemy] = game.duel.enemies;
    const others = shipped.statuses.ids().filter((other) => other !== id);
    Object.assign(enemy, { hp: STACKS, statuses: Object.fromEntries(others.map((other) => [other, 1])) });
    applyEffects(game.play, [{ kind: 'status', status: id, amount: STACKS, to: 'target' }], { source: 'strike' });
    expect(enemy.hp === 0).toBe(/banished once its HP is no more than this/.test(text));
    const lost = others
      .filter((other) => enemy.hp > 0 && !enemy.statuses[other])
      .map((other) => english.t(`status.${other}`));
    expect(lost).toEqual(/Puts out (\w+)/.exec(text)?.slice(1) ?? []);
  });
});
