import { useState } from 'preact/hooks';
import { nth } from '../../content/index.ts';
import { useUi } from '../context.ts';
import { NightRules } from '../descent/NightRules.tsx';
import { Button } from '../parts/Button.tsx';
import { StatList } from '../parts/StatList.tsx';
import { Nights } from './Nights.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';

export function Gate({ onLeave }: MenuProps) {
  const { t, game, startRun } = useUi();
  const [night, setNight] = useState(game.world.home.lastNight);
  const { depths, leastAim, intentMultiplier, bankMultiplier } = nth(game.content.nights, night);
  const meanings = {
    depth: game.content.acts
      .ids()
      .map((act) => depths[act])
      .join(' · '),
    aim: t('gear.signed', { value: leastAim }),
    intents: t('village.times', { times: intentMultiplier }),
    bank: t('village.times', { times: bankMultiplier }),
  };
  return (
    <ServiceMenu service="gate" onLeave={onLeave}>
      <div class="column service-centre">
        <Nights night={night} onChoose={setNight} />
        <NightRules night={night} />
        <StatList
          stats={Object.entries(meanings).map(([meaning, value]) => ({
            name: t(`gate.${meaning}.name`),
            help: t(`gate.${meaning}.help`),
            value,
          }))}
        />
        <Button tone="primary" first onPress={() => startRun(night)}>
          {t('gate.setOut')}
        </Button>
      </div>
    </ServiceMenu>
  );
}
