import './pages.css';
import { heroOf, talismanIn } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { ItemIcon } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { causeText } from '../screens/resultText.ts';

/** Both answers are for good, so the jump key gives neither, however long it is hammered. */
export function Phoenix() {
  const ui = useUi();
  const { t, game } = ui;
  const { items } = game.content;
  const { bag } = heroOf(game);
  const index = talismanIn(game.content, bag);
  const stack = bag[index];
  if (!stack) return null;
  const share = (items.get(stack.item).reviveHpPercent ?? 0) / 100;
  return (
    <PanelDialog name={t('phoenix.heading')} onKey={(code) => code === 'Space'} class="phoenix">
      <p class="note">{causeText(ui, game.world.run?.ending?.cause ?? null)}</p>
      <ItemIcon {...stack} />
      <p>{t('phoenix.offer', { item: t(`item.${stack.item}`), share })}</p>
      <p class="note">{t('phoenix.terms')}</p>
      <div class="row">
        <Button tone="primary" first onPress={() => game.send({ type: 'useItem', index })}>
          {t('phoenix.rise')}
        </Button>
        <Button onPress={() => game.send({ type: 'acceptDeath' })}>
          {game.world.home.guest ? t('phoenix.end') : t('phoenix.wake')}
        </Button>
      </div>
    </PanelDialog>
  );
}
