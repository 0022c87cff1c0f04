import { expect, test, vi } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { useUi } from '../context.ts';
import { Duelist } from './Duelist.tsx';

vi.mock('../context.ts', () => ({ useUi: vi.fn() }));

test('a monster’s page shows the duel entry that its enemyId names', () => {
  const { sim } = scenario('hall', {}, { 'monsters.json': { goblin: { enemyId: 'orange_mushroom' } } });
  const { t, has } = createLanguage(sim.content, 'en');
  vi.mocked(useUi).mockReturnValue({ t, has, game: sim });
  const [, inDuel] = Duelist({ id: 'goblin' }).props.children;
  const [heading] = inDuel.type(inDuel.props).props.children;
  const [own, borrowed] = ['goblin', 'orange_mushroom'].map((id) => sim.content.enemies.get(id).maxHp);
  expect(borrowed).not.toBe(own);
  expect(heading.props.children).toBe(t('codex.duelHp', { maxHp: borrowed }));
});
