import './codex.css';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { CodexPage } from './CodexPage.tsx';
import { DamageBars } from './DamageBars.tsx';
import { damageRows } from './damage.ts';
import { PAGES, type Page } from './pages.ts';

export type Chapter = Page | 'lastRun';

function LastRun() {
  const { t, game } = useUi();
  const { lastDamage } = game.world.home;
  return damageRows(lastDamage).length > 0 ? <DamageBars tally={lastDamage} /> : <p class="note">{t('damage.none')}</p>;
}

/** All that any hero has found or met. */
export function Codex({ start = 'cards', onClose }: { start?: Chapter; onClose(): void }) {
  const { t } = useUi();
  const tabOf = (page: Page) => ({ name: t(`codex.page.${page}`), content: <CodexPage page={page} /> });
  const [first, ...others] = PAGES;
  return (
    <Dialog name={t('codex.name')} onBack={onClose}>
      <section class="panel codex">
        <Tabs
          start={t(`codex.page.${start}`)}
          tabs={[tabOf(first), ...others.map(tabOf), { name: t('codex.page.lastRun'), content: <LastRun /> }]}
        />
        <Button onPress={onClose}>{t('common.close')}</Button>
      </section>
    </Dialog>
  );
}
