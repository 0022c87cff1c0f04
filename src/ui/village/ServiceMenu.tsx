import './village.css';
import type { ComponentChildren } from 'preact';
import type { Service } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { greeting, keeperOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { useKeeperLine } from '../speech/useKeeperLine.ts';
import { Notice } from './Notice.tsx';

export interface MenuProps {
  onLeave(): void;
}

interface ServiceMenuProps extends MenuProps {
  service: Service;
  children: ComponentChildren;
}

/** The frame of each of the village's menus: its keeper and the bank to one side, and a line for what came of a press. */
export function ServiceMenu({ service, onLeave, children }: ServiceMenuProps) {
  const { t, has, game } = useUi();
  const { bank, mood } = useWatch((seen) => ({ bank: seen.world.home.bank, mood: greeting(seen) }));
  const name = t(`village.service.${service}.name`);
  const keeper = keeperOf(game.content, service);
  const line = useKeeperLine(keeper);
  const words = [`village.greeting.${service}.${mood}`, `village.welcome.${service}`].find((key) => has(key));
  return (
    <PanelDialog name={name} onBack={onLeave} class="wide service" placesHeading>
      <div class="column service-main">
        {children}
        <Notice />
      </div>
      <div class="column keeper">
        <h2>{name}</h2>
        {words && <q>{line ?? t(words)}</q>}
        <img src={pictureUrl(`events/keeper_${keeper ?? service}`)} alt={keeper ? t(`person.${keeper}`) : ''} />
        <p class="keeper-bank">
          {t('village.bank')} <Credits key={bank} amount={bank} />
        </p>
        <Button onPress={onLeave}>{t('village.leave')}</Button>
      </div>
    </PanelDialog>
  );
}
