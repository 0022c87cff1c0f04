import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Plate } from './Plate.tsx';
import type { Page } from './tales.ts';

interface BookProps {
  name: string;
  pages: readonly Page[];
  /** Shown after the last page, over its picture. */
  afterword?: ComponentChildren;
  above?: boolean;
  onClose(): void;
}

/** Pictures and their words, turned at the reader's pace. */
export function Book({ name, pages, afterword, above, onClose }: BookProps) {
  const { t } = useUi();
  const [place, setPlace] = useState(0);
  const page = pages[place];
  const art = (page ?? pages.at(-1))?.art;
  const isLast = place === pages.length - (afterword ? 0 : 1);
  return (
    <Dialog name={name} description={pages[0]?.text} above={above} onBack={onClose}>
      {art && <Plate art={art} />}
      {!page && afterword}
      <div class="story-caption">
        <div aria-live="polite">
          {place === 0 && <h2>{name}</h2>}
          {page && <p key={place}>{page.text}</p>}
        </div>
        <div class="row">
          {!isLast && <Button onPress={onClose}>{t('tale.skip')}</Button>}
          <Button key="on" first tone="primary" onPress={() => (isLast ? onClose() : setPlace(place + 1))}>
            {t(isLast ? 'common.close' : 'tale.next')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
