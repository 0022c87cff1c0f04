import './access.css';
import { ASSISTS, offeredAssists } from '../../app/settings/assists.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Switch } from '../parts/Switch.tsx';
import { stepText } from './assistText.ts';

function HintSettings() {
  const { t, settings } = useUi();
  const { on, isFresh } = useWatch(() => ({
    on: settings.values.hints,
    isFresh: settings.values.hints && settings.values.hintsSeen.length === 0,
  }));
  return (
    <div class="assist hint-settings">
      <Switch name={t('hints.switch')} on={on} onChange={(hints) => settings.change({ hints })} />
      <Button onPress={() => settings.change({ hints: true, hintsSeen: [] })}>
        {isFresh ? t('hints.allToCome') : t('hints.again')}
      </Button>
    </div>
  );
}

function ResultSetting() {
  const { t, settings } = useUi();
  const on = useWatch(() => settings.values.resultWaits);
  return (
    <div class="assist">
      <Switch name={t('resultWait.switch')} on={on} onChange={(resultWaits) => settings.change({ resultWaits })} />
    </div>
  );
}

export function AssistsTab() {
  const ui = useUi();
  const { t, game, settings } = ui;
  const chosen = useWatch(() => offeredAssists(game.content, settings.values.assists));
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
      <HintSettings />
      <ResultSetting />
    </>
  );
}
