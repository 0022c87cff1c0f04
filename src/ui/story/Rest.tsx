import { pictureUrl } from '../../platform/art.ts';
import { lordStandings } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Plate } from './Plate.tsx';

const SPARKS = Array.from({ length: 18 }, (_, spark) => spark);

/** The lord fades, and a lantern goes up with its lost day on the paper. */
export function Rest({ lord, above, onClose }: { lord: string; above?: boolean; onClose(): void }) {
  const { t, game } = useUi();
  const atRest = lordStandings(game).filter(({ state }) => state === 'rested');
  const name = t('tale.rested', { lord: t(`monster.${lord}`) });
  const text = t(`tale.lord.${lord}.rest`);
  const isDoorNew = !above && atRest.length === game.content.rules.story.restsToOpen;
  const note = isDoorNew ? t('tale.door') : t('tale.atRest', { count: atRest.length, lords: game.content.lords.size });
  return (
    <Dialog name={name} description={`${text} ${note}`} above={above} onBack={onClose}>
      <Plate art="rest">
        <img class="story-lord" src={pictureUrl(`portraits/${lord}`)} alt="" />
        {SPARKS.map((spark) => (
          <i key={spark} style={{ '--spark': spark, '--across': (spark * 7) % SPARKS.length }} />
        ))}
        <img class="story-lantern" src={pictureUrl(`story/lantern_${lord}`)} alt="" />
      </Plate>
      <div class="story-caption">
        <div>
          <h2>{name}</h2>
          <p>{text}</p>
          <small class={isDoorNew ? 'story-door' : undefined}>{note}</small>
        </div>
        <Button first tone="primary" onPress={onClose}>
          {t('tale.next')}
        </Button>
      </div>
    </Dialog>
  );
}
