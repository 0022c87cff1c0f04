import { isOpen, keeperOf } from '../../systems/queries/index.ts';
import './village.css';
import type { Service } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';

const DOORS: readonly { service: Service; picture?: string }[] = [
  { service: 'gate' },
  { service: 'shop' },
  { service: 'smith' },
  { service: 'inn' },
  { service: 'bed', picture: 'icons/lantern' },
  { service: 'board', picture: 'icons/book' },
  { service: 'shrine', picture: 'icons/binding' },
  { service: 'waypost', picture: 'icons/fork' },
  { service: 'apothecary' },
  { service: 'school' },
  { service: 'stage' },
  { service: 'studio' },
];

/** Each of the village's menus, one press away. */
export function Directory({ onVisit }: { onVisit(service: Service): void }) {
  const { t, game } = useUi();
  const open = DOORS.filter(({ service }) => isOpen(game, service));
  return (
    <div class="directory">
      {open.map(({ service, picture = `portraits/${keeperOf(game.content, service)}` }) => (
        <Pressable key={service} class="box" onPress={() => onVisit(service)}>
          <img src={pictureUrl(picture)} alt="" />
          {t(`village.service.${service}.name`)} <small>{t(`village.service.${service}.purpose`)}</small>
        </Pressable>
      ))}
    </div>
  );
}
