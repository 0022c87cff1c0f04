import './access.css';
import { ASSISTS, offeredAssists } from '../../app/settings/assists.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { SettingSwitch } from '../parts/Switch.tsx';
import { stepText } from './assistText.ts';

export function AssistsTab() {
  const ui = useUi();
  const { t, game, settings } = ui;
  const chosen = useWatch(() => offeredAssists(game.content, settings.values.assists));
  const areHintsFresh = useWatch(() => settings.values.hints && settings.values.hintsSeen.length === 0);
  return (
    <>
      {ASSISTS.map((assist) => (
        <div key={assist} class="assist">
          <span aria-hidden="true">{t(`assists.${assist}.name`)}</span>
          <Choice
            name={t(`assists.${assist}.name`)}
            options={game.content.rules.assists[assist]}
            chosen={chosen[assist]}
            onChoose={(step) => settings.change({ assists: { ...settings.values.assists, [assist]: step } })}
          >
            {(step) => stepText(ui, assist, step)}
          </Choice>
        </div>
      ))}
      <p class="note">{t('assists.note')}</p>
      <div class="assist hint-settings">
        <SettingSwitch name={t('hints.switch')} setting="hints" />
        <Button onPress={() => settings.change({ hints: true, hintsSeen: [] })}>
          {areHintsFresh ? t('hints.allToCome') : t('hints.again')}
        </Button>
      </div>
      <div class="assist">
        <SettingSwitch name={t('resultWait.switch')} setting="resultWaits" />
      </div>
    </>
  );
}
