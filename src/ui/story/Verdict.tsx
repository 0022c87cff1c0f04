import { endingsSeen } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Plate } from './Plate.tsx';

/** The choice between the endings. */
export function Verdict() {
  const { t, game } = useUi();
  const seen = endingsSeen(game);
  return (
    <Dialog name={t('tale.verdict.name')} description={t('tale.verdict.text')}>
      <Plate art="verdict" />
      <div class="story-caption story-verdict">
        <p>{t('tale.verdict.text')}</p>
        <div class="row">
          {game.content.rules.story.endings.map((ending) => (
            <Pressable key={ending} class="story-way" onPress={() => game.send({ type: 'chooseEnding', ending })}>
              <strong>
                {t(`tale.ending.${ending}.choice`)} {seen.includes(ending) && <small>{t('tale.verdict.seen')}</small>}
              </strong>
              {t(`tale.ending.${ending}.means`)}
            </Pressable>
          ))}
        </div>
        <small>{t('tale.verdict.note')}</small>
      </div>
    </Dialog>
  );
}
