import './outfitter.css';
import { pictureUrl } from '../../platform/art.ts';
import { isHome } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';

function Wanderer({ person }: { person: string }) {
  const { t, game } = useUi();
  const { metres, service } = game.content.wanderers.get(person);
  const isBack = isHome(game.world, person);
  return (
    <li class={isBack ? 'home' : 'away'}>
      <img src={pictureUrl(`events/keeper_${person}`)} alt="" />
      <h3>{t(`person.${person}`)}</h3>
      <p class="small-print">
        <b>{t(`village.service.${service}.name`)}</b>
        <br />
        {t(`village.service.${service}.purpose`)}
      </p>
      {isBack ? (
        <Button tone="primary" onPress={() => game.send({ type: 'startTrip', person })}>
          {t('waypost.setOut', { metres })}
        </Button>
      ) : (
        <p class="whereabouts">{t('waypost.waits', { metres })}</p>
      )}
    </li>
  );
}

/** Who is still in the Wilds, and the milestones of those who are home. */
export function Waypost({ onLeave }: MenuProps) {
  const { t, game } = useUi();
  const hasWords = useLaterWords();
  return (
    <ServiceMenu service="waypost" onLeave={onLeave}>
      {hasWords && (
        <>
          <p class="note outfit-terms">{t(game.world.home.rescued?.length ? 'waypost.milestones' : 'waypost.how')}</p>
          <ul class="scroll wanderers" aria-label={t('waypost.list')}>
            {game.content.wanderers.ids().map((person) => (
              <Wanderer key={person} person={person} />
            ))}
          </ul>
        </>
      )}
    </ServiceMenu>
  );
}
