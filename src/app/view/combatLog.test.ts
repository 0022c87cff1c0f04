import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { CombatLog, LOG_LENGTH } from './combatLog.ts';

const level = (level) => ({ t: level, type: 'levelGained', level, hp: 5 });

test('a real roll is kept with the kind of monster that it was against, and nothing else is', () => {
  const game = scenario('bow');
  const roll = game.next('attackRolled');
  const log = new CombatLog();
  for (const event of game.log) log.hear(event, game.world);
  expect(log.read(game.world)).toEqual([{ ...roll, monster: 'slime', serial: 1 }]);
});

test('a shot from a monster that is gone is still logged', () => {
  const { world } = scenario('bow');
  const log = new CombatLog();
  log.hear({ t: 0, type: 'attackRolled', by: 9999, target: 'hero' }, world);
  expect(log.read(world)).toMatchObject([{ monster: null }]);
});

test('only the latest entries are kept, newest first', () => {
  const { world } = scenario('bow');
  const log = new CombatLog();
  for (let count = 1; count <= LOG_LENGTH + 5; count++) log.hear(level(count), world);
  const levels = log.read(world).map((entry) => entry.level);
  expect([levels.length, levels[0], levels.at(-1)]).toEqual([LOG_LENGTH, LOG_LENGTH + 5, 6]);
});

test("one hero never reads another's dice", () => {
  const [one, other] = [1, 2].map((heroId) => ({ home: { heroId } }));
  const log = new CombatLog();
  log.hear(level(2), one);
  expect(log.read(other)).toEqual([]);
  log.hear(level(7), other);
  expect(log.read(other)).toMatchObject([{ level: 7 }]);
});
