import './mods.css';
import exampleUrl from 'virtual:example-pack';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type AddOutcome, ModLibrary, type ModRow } from '../../app/mods/library.ts';
import { absentPacks, namesOf } from '../../app/saves/packs.ts';
import { download } from '../../platform/downloads.ts';
import { pickFile } from '../../platform/files.ts';
import { areModsOff, restartWith } from '../../platform/modList.ts';
import { type Ui, useNews, useUi } from '../context.ts';
import { focusFirst } from '../focus/move.ts';
import { Button, Pressable } from '../parts/Button.tsx';
import { ConfirmButton } from '../parts/Confirm.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { Heading } from '../parts/Panel.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { ModCard } from './ModCard.tsx';
import { Problems, shortened } from './Problems.tsx';

const EXAMPLE = 'ssireum';

/** One for the page, so that a pack goes on being added when its menu is closed. */
let shared: ModLibrary | undefined;

function libraryOf({ served, mods }: Ui): ModLibrary {
  shared ??= new ModLibrary(served, mods?.starts ?? []);
  return shared;
}

function Controls({ row: { id, isOn, summary }, place, count }: { row: ModRow; place: number; count: number }) {
  const ui = useUi();
  const { t } = ui;
  const library = libraryOf(ui);
  const name = summary?.info.name ?? id;
  return (
    <>
      {count > 1 && (
        <>
          <Button name={t('mods.earlier', { name })} aria-disabled={place === 0} onPress={() => library.move(id, -1)}>
            ↑
          </Button>
          <Button
            name={t('mods.later', { name })}
            aria-disabled={place === count - 1}
            onPress={() => library.move(id, 1)}
          >
            ↓
          </Button>
        </>
      )}
      <ConfirmButton
        name={t('mods.removeNamed', { name })}
        question={t('mods.removeQuestion', { name })}
        consequence={t('mods.removeConsequence')}
        onConfirm={() => library.remove(id)}
      >
        {t('mods.remove')}
      </ConfirmButton>
      <Pressable
        role="switch"
        class="switch-row"
        name={name}
        aria-checked={isOn}
        onPress={() => library.switch(id, !isOn)}
      >
        <span class="switch" />
      </Pressable>
    </>
  );
}

function OutcomeLine({ outcome }: { outcome: AddOutcome }) {
  const { t } = useUi();
  const words = t(`mods.outcome.${outcome.kind}`, { name: 'name' in outcome ? shortened(outcome.name) : '' });
  if (outcome.kind === 'adding' || outcome.kind === 'added')
    return (
      <p role="status" translate={false}>
        {words}
      </p>
    );
  return (
    <div class="mod-trouble" role="alert">
      <p translate={false}>{words}</p>
      {outcome.kind === 'refused' && <Problems problems={outcome.problems} />}
    </div>
  );
}

/** Settings → Mods. */
export function ModsTab() {
  const ui = useUi();
  const { t, game, mods } = ui;
  const library = libraryOf(ui);
  const hasWords = useLaterWords();
  useNews(library.changes);
  useLayoutEffect(() => void library.refresh(), [library]);
  const { rows, outcomes, needsRestart } = library;
  const root = useRef<HTMLDivElement>(null);
  // Adding the example, or removing a pack, takes away the button that was pressed.
  useLayoutEffect(() => {
    if (root.current && document.activeElement === document.body) focusFirst(root.current);
  });
  if (!hasWords) return null;
  const starts = mods?.starts ?? [];
  const absent = absentPacks(game.content, game.world).filter(
    ({ id }) => ![...starts, ...(rows ?? [])].some((each) => each.id === id),
  );

  async function addPicked(): Promise<void> {
    const file = await pickFile();
    if (file) await library.add([file]);
  }

  async function addExample(): Promise<void> {
    const zip = await download(exampleUrl, { read: async (file) => file, failed() {} });
    await library.add([new File([zip], `${EXAMPLE}.zip`)]);
  }

  return (
    <div ref={root} class="mods">
      <div class="mods-top">
        <p class="note">{areModsOff() ? t('mods.off') : t('mods.help')}</p>
        <Button onPress={addPicked}>{t('mods.add')}</Button>
        {(needsRestart || areModsOff()) && (
          <Button tone="primary" onPress={() => restartWith('on')}>
            {t('mods.restart')}
          </Button>
        )}
      </div>
      {outcomes.map((outcome, index) => (
        <OutcomeLine key={index} outcome={outcome} />
      ))}
      <ul aria-label={t('modsTab')}>
        {rows?.map((row, place) => (
          <ModCard key={row.id} {...row} start={starts.find(({ id, isServed }) => id === row.id && !isServed)}>
            <Controls row={row} place={place} count={rows.length} />
          </ModCard>
        ))}
        {starts.map(
          (start) =>
            start.isServed && <ModCard key={`+${start.id}`} id={start.id} summary={start.summary} isOn start={start} />,
        )}
        {rows && ![...rows, ...starts].some(({ id }) => id === EXAMPLE) && (
          <li class="box mod mod-offer">
            <div class="mod-name">
              <h3>{t('mods.example.name')}</h3>
              <p>{t('mods.example.about')}</p>
            </div>
            <Button onPress={addExample}>{t('mods.example.add')}</Button>
          </li>
        )}
      </ul>
      {rows && rows.length > 1 && <p class="note">{t('mods.order')}</p>}
      {rows && absent.length > 0 && <p class="note">{t('mods.absent', { packs: namesOf(absent) })}</p>}
    </div>
  );
}

/** Adds files that were dropped on the page, and shows how it goes unless Settings → Mods already does. */
export function Dropped({ files, onClose }: { files: File[]; onClose(): void }) {
  const ui = useUi();
  const { t } = ui;
  const [isShownElsewhere] = useState(() => document.querySelector('.mods') !== null);
  useLayoutEffect(() => {
    void libraryOf(ui).add(files);
    if (isShownElsewhere) onClose();
  }, [files]);
  if (isShownElsewhere) return null;
  return (
    <PanelDialog name={t('modsTab')} onBack={onClose} class="settings" placesHeading above>
      <header>
        <Heading>{t('modsTab')}</Heading>
        <Button first onPress={onClose}>
          {t('common.close')}
        </Button>
      </header>
      <div class="scroll">
        <ModsTab />
      </div>
    </PanelDialog>
  );
}
