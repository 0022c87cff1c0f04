import { useState } from 'preact/hooks';
import { actNumbered, nth, openActs } from '../../content/index.ts';
import { lockedNow, nightOdds, openRegions } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Vows } from '../deeds/Vows.tsx';
import { NightRules } from '../descent/NightRules.tsx';
import { Regions } from '../descent/Regions.tsx';
import { Button } from '../parts/Button.tsx';
import { StatList } from '../parts/StatList.tsx';
import { Nights } from './Nights.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';

export function Gate({ onLeave }: MenuProps) {
  const { t, game, startRun } = useUi();
  const [night, setNight] = useState(game.world.home.lastNight);
  const [vows, setVows] = useState(game.world.home.lastVows);
  const act = actNumbered(game.content, 1);
  const regions = openRegions(act, lockedNow(game));
  const [region, setRegion] = useState(act.regions[0]);
  // The first descent is arranged to teach, in the first region.
  const hasChoice = regions.length > 1 && game.world.home.hasDescended;
  const { depths, intentMultiplier, bankMultiplier } = nth(game.content.nights, night);
  const { leastAim, parried } = nightOdds(game, night);
  const meanings = {
    depth: openActs(game.content)
      .map(({ id }) => depths[id])
      .join(' · '),
    aim: t('gear.signed', { value: leastAim }),
    parried: t('gate.parried.share', { share: parried }),
    intents: t('village.times', { times: intentMultiplier }),
    bank: t('village.times', { times: bankMultiplier }),
  };
  return (
    <ServiceMenu service="gate" onLeave={onLeave}>
      <div class="column service-centre">
        <Nights night={night} onChoose={setNight} />
        <NightRules night={night} />
        {/* They are for comparing Nights. */}
        {game.world.home.nightsOpen > 1 && (
          <StatList
            stats={Object.entries(meanings).map(([meaning, value]) => ({
              name: t(`gate.${meaning}.name`),
              help: t(`gate.${meaning}.help`),
              value,
            }))}
          />
        )}
        {hasChoice && <Regions regions={regions} chosen={region} onChoose={setRegion} />}
        <div class="row">
          <Vows taken={vows} onChange={setVows} />
          <Button tone="primary" first onPress={() => startRun(night, [region], vows)}>
            {t('gate.setOut')}
          </Button>
        </div>
      </div>
    </ServiceMenu>
  );
}
