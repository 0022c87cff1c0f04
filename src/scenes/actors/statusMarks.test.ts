import { expect, test } from 'vitest';
import { shipped } from '../../../tools/testing/shipped.ts';
import { Catalogue } from '../../content/index.ts';
import { Pen } from '../paint/pen.ts';
import { paintStatusIcons } from './statusMarks.ts';

test.each([
  [[], true],
  [['neverStaggered'], false],
])('a frozen boss with the traits %j is drawn in ice only if the rules hold it', (traits, isInIce) => {
  const kind = 'king_slime';
  const content = { ...shipped, bosses: new Catalogue('boss', [[kind, { traits }]]) };
  const statuses = [{ id: 'chill', stacks: shipped.statuses.get('chill').fight.freezesAt }];
  const boss = { kind, statuses, state: 'idle', risingTicks: 0, body: { x: 5, y: 5 }, size: { w: 40, h: 40 } };
  const names = [];
  const pen = new Pen({ stamp: ({ name }) => names.push(name) });
  const game = { content, viewport: { duelShare: 0 }, drawnAt: (body) => body };
  const picture = { pen, game, art: { rigs: { [kind]: { height: 40 } } }, view: { x: 0, y: 0, w: 10, h: 10 } };
  paintStatusIcons(picture, { monsters: [boss] });
  expect(names).toContain('icons/chill');
  expect(names.includes('fx/ice')).toBe(isInIce);
});
