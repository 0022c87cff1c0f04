import { currentHero, type Duel } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { Badges, BlockShield, Changes } from './Badges.tsx';
import { badgeTips, heroBadges } from './fighterText.ts';
import type { Stand } from './stands.ts';
import type { Forecast } from './useForecast.ts';

/** What ending the turn would cost, and what it would cost after the choice in hand. */
function Incoming({ forecast: { incoming, incomingAfter, preview }, spirit }: { forecast: Forecast; spirit: number }) {
  const { t } = useUi();
  if (incoming === 0 && incomingAfter === 0) return null;
  const isLethal = incomingAfter >= spirit + (preview?.hero.spirit ?? 0);
  const loss = (amount: number): string => (amount > 0 ? t('table.preview.loss', { amount }) : String(amount));
  return (
    <span class="incoming" data-lethal={isLethal}>
      {incomingAfter === incoming ? (
        loss(incoming)
      ) : (
        <>
          <s>{loss(incoming)}</s>
          {t('table.preview.becomes')}
          <b data-better={incomingAfter < incoming}>{loss(incomingAfter)}</b>
        </>
      )}
      {isLethal && <small>{t('table.hero.lethal')}</small>}
    </span>
  );
}

/** Spirit is the life at stake, so it is large, beside the block that guards it. */
export function HeroPlate({ duel, stand, forecast }: { duel: Duel; stand: Stand; forecast: Forecast }) {
  const ui = useUi();
  const { t, game } = ui;
  const spirit = currentHero(game.world)?.spirit ?? 0;
  const { block } = duel.hero;
  const badges = heroBadges(ui, duel);
  const amount = forecast.incoming;
  const incoming = t(`table.hero.${amount >= spirit ? 'incomingLethal' : 'incoming'}`, { amount });
  const life = { icon: 'spirit', title: t('table.hero.spirit', { spirit }), text: t('table.hero.help', { incoming }) };
  const change = forecast.preview?.hero;
  return (
    <Tooltip tips={[life, ...badgeTips(ui, duel.hero, badges)]} side="beside">
      <button
        type="button"
        class="fighter exorcist"
        style={stand}
        aria-label={t('table.hero.label', { spirit, block, incoming })}
      >
        <Badges badges={badges} />
        <span class="spirit-row">
          <BlockShield block={block} />
          <Icon name="spirit" />
          <b key={spirit}>{spirit}</b>
          <Incoming forecast={forecast} spirit={spirit} />
        </span>
        <span class="figure">
          {change && (
            <span class="foreseen">
              <Changes changes={{ spirit: change.spirit, block: change.block, ...change.statuses }} />
              <Changes changes={{ energy: change.energy, card_back: change.drawn }} />
            </span>
          )}
        </span>
      </button>
    </Tooltip>
  );
}
