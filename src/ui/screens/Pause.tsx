import './menus.css';
import { useState } from 'preact/hooks';
import { linkTo } from '../../app/seeds.ts';
import { termsOf } from '../../app/terms.ts';
import type { Service } from '../../content/index.ts';
import { deckOf, heroOf, heroStats } from '../../systems/queries/index.ts';
import { CardList } from '../cards/CardList.tsx';
import { Codex } from '../codex/Codex.tsx';
import { useUi, useWatch } from '../context.ts';
import { heroTabs } from '../hero/heroTabs.tsx';
import { Button } from '../parts/Button.tsx';
import { ConfirmButton } from '../parts/Confirm.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { DialogButton, PanelDialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Heading } from '../parts/Panel.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import { Directory } from '../village/Directory.tsx';
import { Build } from './Build.tsx';
import { giveUpText } from './giveUpText.ts';

export function PauseButton() {
  const { t, game } = useUi();
  return (
    <button type="button" class="pause-button" aria-label={t('pause.button')} onClick={() => game.setPaused(true)}>
      <Icon name="pause" />
    </button>
  );
}

interface PauseProps {
  /** It opens on the bag, with the focus there. */
  forBag: boolean;
  onVisit(service: Service): void;
}

export function Pause({ forBag, onVisit }: PauseProps) {
  const ui = useUi();
  const { t, game } = ui;
  const [reading, setReading] = useState(false);
  const { run } = game.world;
  const spirit = useWatch(() => ({ spirit: heroOf(game).spirit, maxSpirit: heroStats(game).maxSpirit }));
  const resume = (): void => game.setPaused(false);

  function onKey(code: string): boolean {
    if (ui.controls.is('bag', code)) resume();
    return ui.controls.is('bag', code);
  }

  function giveUp(): void {
    game.send({ type: 'giveUp' });
    resume();
  }

  function toTitle(): void {
    game.send({ type: 'leaveVillage' });
    resume();
  }

  return (
    <>
      <PanelDialog name={t('pause.heading')} onBack={resume} onKey={onKey} class="wide pause" placesHeading>
        <div class="column pause-side">
          <Heading>{t('pause.heading')}</Heading>
          <Button tone="primary" first={!forBag} onPress={resume}>
            {t('pause.resume')}
          </Button>
          <Button onPress={() => setReading(true)}>{t('codex.name')}</Button>
          <DialogButton opens={(close) => <SettingsDialog onClose={close} />}>{t('settings.heading')}</DialogButton>
          {run?.kind === 'descent' && (
            <CopyButton text={linkTo(game.content, location.href, termsOf(game.content, run))}>
              {t('copy.link')}
            </CopyButton>
          )}
          {!run && <Button onPress={toTitle}>{t('village.toTitle')}</Button>}
          {run && !run.ending && (
            <ConfirmButton question={t('pause.giveUpQuestion')} consequence={giveUpText(ui, game)} onConfirm={giveUp}>
              {t('pause.giveUp')}
            </ConfirmButton>
          )}
          <ul class="note">
            <li>{t('pause.spirit', spirit)}</li>
            {run && <li class="one-line seed">{t('pause.seed', { seed: run.seed })}</li>}
          </ul>
        </div>
        <div class="column pause-tabs">
          <Tabs
            start={run || forBag ? t('bag.heading') : t('village.name')}
            tabs={[
              ...heroTabs(ui, forBag),
              run
                ? { name: t('pause.build'), content: <Build /> }
                : { name: t('village.name'), content: <Directory onVisit={onVisit} /> },
              ...(run ? [{ name: t('pause.deck'), content: <CardList cards={deckOf(game)} /> }] : []),
            ]}
          />
        </div>
      </PanelDialog>
      {reading && <Codex onClose={() => setReading(false)} />}
    </>
  );
}
