import { expect, test } from 'vitest';
import { pseudoLine } from './pseudoLanguage.ts';

test.each(['Play', 'Settings', 'Deal damage to all enemies.'])('“%s” grows by a third', (line) => {
  expect(pseudoLine(line)).toHaveLength(Math.round((line.length * 4) / 3));
});

test('placeholders, and lines with no vowel, stay as they are', () => {
  expect(pseudoLine('Gain {{amount, number}} Block')).toBe('Gááíín {{amount, number}} Blóóóck');
  expect(pseudoLine('HP {{value}}')).toBe('HP {{value}}');
});
