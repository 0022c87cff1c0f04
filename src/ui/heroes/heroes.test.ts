import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/content.ts';
import { PERKS } from '../../content/index.ts';
import { createWorld } from '../../entities/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { createSim, perform } from '../../systems/index.ts';
import { BEATS, revealAt } from './reveal.ts';

const playable = content.classes.ids().filter((id) => content.classes.get(id).hero);

test.each(['en', 'ko'])('every perk has a whole sentence in %s', (code) => {
  const { t } = createLanguage(content, code);
  const texts = PERKS.flatMap((perk) => [1, 2].map((count) => t(`boon.${perk}`, { count, amount: count })));
  expect(texts.filter((text) => !/^[^{]+\.$/.test(text))).toEqual([]);
});

test.each(playable)("a %s's dice are shown beat by beat, and settle a point at a time on the draft", (id) => {
  const sim = createSim(content, createWorld({ seed: id, guest: false }));
  perform(sim, { type: 'rollHero', class: id, gender: 'f', race: 'elf' });
  const { draft } = sim.world.home;
  const reveals = Array.from({ length: 300 }, (_, frame) => revealAt(draft, frame * 50));

  expect([...new Set(reveals.map(({ beat }) => beat))]).toEqual(BEATS);
  expect(reveals.at(-1).scores).toEqual(draft.attributes);
  const settling = reveals.slice(reveals.findLastIndex(({ beat }) => beat === 'adjusting'));
  for (const [frame, { scores }] of settling.slice(1).entries()) {
    const moved = ATTRIBUTES.map((attribute) => Math.abs(scores[attribute] - settling[frame].scores[attribute]));
    expect(moved.reduce((sum, points) => sum + points)).toBeLessThanOrEqual(1);
  }
});
