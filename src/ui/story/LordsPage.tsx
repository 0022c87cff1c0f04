import './lords.css';
import { pictureUrl } from '../../platform/art.ts';
import { endingsSeen, type LordStanding, lordStandings } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { DialogButton } from '../parts/Dialog.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { Book } from './Book.tsx';
import { Ending } from './Ending.tsx';
import { Rest } from './Rest.tsx';
import { restText } from './restText.ts';
import { openingPages } from './tales.ts';

function Lord({ lord, meetings, state }: LordStanding) {
  const ui = useUi();
  const { t, game } = ui;
  const name = state === 'unmet' ? t('tale.lords.stranger') : t(`monster.${lord}`);
  const lines = {
    unmet: t('tale.lords.unmet'),
    met: t('tale.lords.met', { meetings, needed: game.content.rules.story.meetings }),
    known: t('tale.toRest', { task: restText(ui, game.content, lord) }),
    rested: t('tale.lords.rested'),
  };
  return (
    <li class="box" data-state={state}>
      <img src={pictureUrl(state === 'rested' ? `story/lantern_${lord}` : `portraits/${lord}`)} alt="" />
      <p>
        <b>{name}</b> {lines[state]}
      </p>
      {state === 'rested' && (
        <DialogButton
          name={t('tale.rested', { lord: name })}
          opens={(close) => <Rest lord={lord} above onClose={close} />}
        >
          {t('tale.lords.again')}
        </DialogButton>
      )}
    </li>
  );
}

/** How each lord stands, and all of the story that has been shown, to be seen again. */
export function LordsPage() {
  const ui = useUi();
  const { t, game } = ui;
  if (!useLaterWords()) return null;
  const { restsToOpen, endings } = game.content.rules.story;
  const standings = lordStandings(game);
  const count = standings.filter(({ state }) => state === 'rested').length;
  const seen = endingsSeen(game);
  const door =
    count < restsToOpen ? 'shut' : seen.length === 0 ? 'open' : seen.length < endings.length ? 'again' : 'done';
  const opening = t('tale.opening.name');
  return (
    <div class="scroll lords-page">
      <p class="note">{t(`tale.lords.door.${door}`, { rested: count, needed: restsToOpen })}</p>
      <ul>
        {standings.map((standing) => (
          <Lord key={standing.lord} {...standing} />
        ))}
      </ul>
      <div class="row wrapping">
        <DialogButton opens={(close) => <Book name={opening} pages={openingPages(ui)} above onClose={close} />}>
          {opening}
        </DialogButton>
        {seen.map((ending) => (
          <DialogButton key={ending} opens={(close) => <Ending ending={ending} above onClose={close} />}>
            {t(`tale.ending.${ending}.name`)}
          </DialogButton>
        ))}
      </div>
    </div>
  );
}
