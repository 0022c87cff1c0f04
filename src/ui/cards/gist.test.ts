import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { gistOf } from './gist.ts';

const gist = (id) => gistOf(faceOf({ content }, { id, level: 1 }));

test('every card has something to show when it is too narrow for words', () => {
  const ids = [content.cards, content.actives, content.awakenings].flatMap((all) => all.ids());
  expect(ids.filter((id) => gist(id).length === 0)).toEqual([]);
});

test('what comes later, or on every turn, is marked so', () => {
  expect(['strike', 'spark_kite', 'sapsal_dog'].map((id) => gist(id)[0].icons)).toEqual([
    ['intent_attack'],
    ['later', 'intent_attack'],
    ['power', 'intent_attack'],
  ]);
});
