import './village.css';
import type { Service } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { KEEPERS } from './keepers.ts';

const DOORS: readonly { service: Service; picture?: string }[] = [
  { service: 'gate' },
  { service: 'shop' },
  { service: 'smith' },
  { service: 'inn' },
  { service: 'bed', picture: 'icons/lantern' },
  { service: 'board', picture: 'icons/book' },
];

/** Each of the village's menus, one press away. */
export function Directory({ onVisit }: { onVisit(service: Service): void }) {
  const { t } = useUi();
  return (
    <div class="directory">
      {DOORS.map(({ service, picture = `portraits/${KEEPERS[service]}` }) => (
        <Pressable key={service} class="box" onPress={() => onVisit(service)}>
          <img src={pictureUrl(picture)} alt="" />
          {t(`village.service.${service}.name`)} <small>{t(`village.service.${service}.purpose`)}</small>
        </Pressable>
      ))}
    </div>
  );
}
