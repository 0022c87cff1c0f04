import { expect, test } from 'vitest';
import { loadContent } from './index.ts';
import { warnOfMissingDrawings } from './missingDrawings.ts';
import { scratchData } from './scratch.ts';

function warningsOf(dir) {
  const warnings = [];
  warnOfMissingDrawings(loadContent(dir), (message) => warnings.push(message));
  return warnings;
}

test('all of the game’s content has its drawings', () => {
  expect(warningsOf()).toEqual([]);
});

test('a new shield is told of both drawings that it lacks', () => {
  const dir = scratchData({
    'items.csv': (sheet) => `${sheet}\npot_lid,shield,offHand,,1`,
    'strings/en/content.json': (text) => text.replace('"worn_sword":', '"pot_lid": "Pot Lid", $&'),
  });
  expect(warningsOf(dir)).toEqual([
    expect.stringMatching(/^public\/assets\/art\/items\/pot_lid.svg is missing/),
    expect.stringMatching(/^public\/assets\/art\/held\/pot_lid.svg is missing/),
  ]);
});
