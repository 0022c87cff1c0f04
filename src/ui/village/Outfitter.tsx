import './outfitter.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Service } from '../../content/index.ts';
import type { OutfitPart } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { outfitOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { useLaterWords } from '../useLaterWords.ts';
import { Counter } from './Counter.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';

interface Offering {
  id: string;
  name: string;
  picture: string;
  remarks?: string;
}

interface ShelvesProps {
  part: OutfitPart;
  /** Of what the hero may choose. It may add what cannot be chosen yet. */
  offerings(choices: readonly string[]): Offering[];
  /** Fills in the words over the list. */
  terms?: Record<string, number>;
  children(id: string): ComponentChildren;
}

function Shelves({ part, offerings, terms, children: detailsOf }: ShelvesProps) {
  const { t, game } = useUi();
  const { choices, chosen, slots } = useWatch((seen) => outfitOf(seen, part));
  const all = offerings(choices);
  const [shown, setShown] = useState(
    Math.max(
      0,
      all.findIndex(({ id }) => chosen.includes(id)),
    ),
  );
  const id = all[shown]?.id;
  if (id === undefined) return <p class="note nothing">{t(`outfit.${part}.none`)}</p>;
  const isTaken = chosen.includes(id);
  const markOf = (each: string) => {
    if (chosen.includes(each)) return <b class="owned">{t(`outfit.${part}.taken`)}</b>;
    return choices.includes(each) ? null : <Icon name="lock" />;
  };
  return (
    <>
      <p class="note outfit-terms">
        {t(`outfit.${part}.terms`, { ...terms, open: choices.length, taken: chosen.length, slots })}
      </p>
      <Counter
        name={t(`outfit.${part}.list`)}
        wares={all.map(({ id, name, picture, remarks }) => ({
          name,
          remarks,
          picture: <img class="offering" src={pictureUrl(picture)} alt="" loading="lazy" />,
          price: markOf(id),
        }))}
        chosen={shown}
        onChoose={setShown}
        details={
          // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard.
          <div class="outfit-details" tabIndex={0}>
            {detailsOf(id)}
          </div>
        }
      >
        {choices.includes(id) ? (
          <Button tone="primary" quiet onPress={() => game.send({ type: 'setOutfit', part, id, isTaken: !isTaken })}>
            {t(`outfit.${part}.${isTaken ? 'leave' : 'take'}`)}
          </Button>
        ) : (
          <p class="note">{t('outfit.locked')}</p>
        )}
      </Counter>
    </>
  );
}

/** A menu in which one part of what the hero sets out with is chosen. */
export function Outfitter({ service, onLeave, ...shelves }: MenuProps & ShelvesProps & { service: Service }) {
  const hasWords = useLaterWords();
  return (
    <ServiceMenu service={service} onLeave={onLeave}>
      {hasWords && <Shelves {...shelves} />}
    </ServiceMenu>
  );
}
