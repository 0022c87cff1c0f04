import { RestTask } from '../story/RestTask.tsx';
import './route.css';
import { pictureUrl } from '../../platform/art.ts';
import { bossAhead, isOpeningAct, type Seen } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { descentOf, leftBehind } from './descent.ts';

/** What it asks of a build, and what would lay it to rest. */
export function BossAsks({ boss }: { boss: string }) {
  const { t, has } = useUi();
  return (
    <>
      {has(`boss.${boss}.asks`) && <small class="boss-asks">{t(`boss.${boss}.asks`)}</small>}
      <RestTask lord={boss} />
    </>
  );
}

export function BossAhead({ boss, caption }: { boss: string; caption: string }) {
  const { t } = useUi();
  return (
    <p class="boss-ahead">
      <img src={pictureUrl(`portraits/${boss}`)} alt="" />
      <span>
        <small>{caption}</small> {t(`monster.${boss}`)}
        <BossAsks boss={boss} />
      </span>
    </p>
  );
}

/** Until the act's first fight. A player's first run, and one with the opening, has enough to read there. */
function bossToName(seen: Seen): string | null {
  const descent = descentOf(seen);
  if (descent?.place.roomId !== 0 || descent.place.fights > 0 || descent.run.bell.lessonTicks !== null) return null;
  if (isOpeningAct(descent)) return null;
  return leftBehind(descent) === 'boss' && !descent.place.encounter ? bossAhead(descent) : null;
}

/** Names the boss at the act's entrance, so that the player can draft against it. */
export function Entrance() {
  const { t } = useUi();
  const boss = useWatch(bossToName);
  return boss ? (
    <div class="entrance">
      <BossAhead boss={boss} caption={t('route.bossAhead')} />
    </div>
  ) : null;
}
