import './saveNotices.css';
import { useRef, useState } from 'preact/hooks';
import { absentPacks, namesOf } from '../../app/saves/packs.ts';
import { StorageNotice } from '../backup/StorageNotice.tsx';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { ExportButton } from '../progress/ExportButton.tsx';
import { addSentence } from '../sentences.ts';

function Words({ children }: { children: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard.
  return <p tabIndex={0}>{children}</p>;
}

/** The title explains a bad address itself, but a save may lead past it. */
function AddressProblems() {
  const { t, game, problems } = useUi();
  const [isShown, setShown] = useState(problems.length > 0 && game.screen !== 'title');
  if (!isShown) return null;
  return (
    <div role="alert">
      <Words>{problems.map(({ reason, ...params }) => t(`address.${reason}`, params)).reduce(addSentence, '')}</Words>
      <Button onPress={() => setShown(false)}>{t('saves.dismiss')}</Button>
    </div>
  );
}

/** Over every screen, and never in the way of the keys: play goes on beneath. Keys and pads reach it from any menu. */
export function SaveNotices() {
  const { t, game, notices } = useUi();
  const packs = namesOf(absentPacks(game.content, game.world));
  const shown = useWatch(() => notices.shown);
  // A dismissed notice gives the focus back to where it came from.
  const cameFrom = useRef<EventTarget | null>(null);
  function dismiss(notice: (typeof shown)[number]): void {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    notices.dismiss(notice);
  }
  return (
    <div
      class="save-notices"
      data-over-menus
      onFocusIn={({ currentTarget, relatedTarget }) => {
        if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) cameFrom.current = relatedTarget;
      }}
    >
      <AddressProblems />
      <StorageNotice />
      {shown.map((notice) => (
        <div key={notice} role="alert" data-notice={notice}>
          <Words>{notice === 'parked' && packs ? t('saves.parkedByMods', { packs }) : t(`saves.${notice}`)}</Words>
          {notice === 'notSaving' && <ExportButton />}
          {notice === 'newer' && <Button onPress={() => location.reload()}>{t('saves.reload')}</Button>}
          <Button onPress={() => dismiss(notice)}>{t('saves.dismiss')}</Button>
        </div>
      ))}
    </div>
  );
}
