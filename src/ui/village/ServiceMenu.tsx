import './village.css';
import type { ComponentChildren } from 'preact';
import type { Service } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { greeting } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { KEEPERS } from './keepers.ts';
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
  const { t } = useUi();
  const { bank, mood } = useWatch((game) => ({ bank: game.world.home.bank, mood: greeting(game) }));
  const name = t(`village.service.${service}.name`);
  const keeper = KEEPERS[service];
  return (
    <PanelDialog name={name} onBack={onLeave} class="wide service" placesHeading>
      <div class="column service-main">
        {children}
        <Notice />
      </div>
      <div class="column keeper">
        <h2>{name}</h2>
        <q>{t(`village.greeting.${service}.${mood}`)}</q>
        <img src={pictureUrl(`events/keeper_${keeper}`)} alt={t(`person.${keeper}`)} />
        <p class="keeper-bank">
          {t('village.bank')} <Credits key={bank} amount={bank} />
        </p>
        <Button onPress={onLeave}>{t('village.leave')}</Button>
      </div>
    </PanelDialog>
  );
}
