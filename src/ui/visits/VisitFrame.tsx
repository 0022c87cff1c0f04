import './visits.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';
import { indexOfKey } from '../../platform/input/index.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { heroOf, heroStats, type OpenOption } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';

export interface HostProps {
  options: readonly OpenOption[];
  onChoose(index: number): void;
}

/** All that a choice can cost. */
function Vitals({ showsCredits }: { showsCredits: boolean }) {
  const { t } = useUi();
  const now = useWatch((game) => ({
    hearts: (game.world.run?.quarters ?? 0) / QUARTERS_PER_HEART,
    maxHearts: (game.world.run?.maxQuarters ?? 0) / QUARTERS_PER_HEART,
    spirit: heroOf(game).spirit,
    maxSpirit: heroStats(game).maxSpirit,
    gold: game.world.run?.gold ?? 0,
    credits: game.world.run?.credits ?? 0,
  }));
  const icons = { hearts: 'heart_4', spirit: 'spirit', gold: 'gold', ...(showsCredits && { credits: 'coin' }) };
  return (
    <ul class="vitals">
      {Object.entries(icons).map(([vital, icon]) => {
        const text = t(`visit.vitals.${vital}.shown`, now);
        return (
          <li key={vital + text} class={vital} aria-label={t(`visit.vitals.${vital}.label`, now)}>
            <Icon name={icon} /> {text}
          </li>
        );
      })}
    </ul>
  );
}

interface VisitFrameProps {
  name: string;
  /** A picture under `events/`. */
  art: string;
  class: string;
  /** Beneath the picture. */
  aside: ComponentChildren;
  showsCredits?: boolean;
  onNumber?(index: number): void;
  children: ComponentChildren;
}

export function VisitFrame({
  name,
  art,
  class: extraClass,
  aside,
  showsCredits = false,
  onNumber,
  children,
}: VisitFrameProps) {
  const { t, game } = useUi();
  const leave = (): void => game.send({ type: 'endVisit' });
  function onKey(code: string): boolean {
    const index = indexOfKey(code);
    if (index !== null) onNumber?.(index);
    return index !== null;
  }
  return (
    <PanelDialog name={name} onBack={leave} onKey={onKey} class={`wide visit ${extraClass}`} placesHeading>
      <div class="column visit-main">{children}</div>
      <aside class="column">
        <img src={pictureUrl(`events/${art}`)} alt="" />
        {aside}
      </aside>
      <header>
        <h2>{name}</h2>
        <Vitals showsCredits={showsCredits} />
        <Button onPress={leave}>{t('village.leave')}</Button>
      </header>
    </PanelDialog>
  );
}
