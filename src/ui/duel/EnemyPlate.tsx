import type { Intent } from '../../content/index.ts';
import type { Duel, Enemy } from '../../entities/index.ts';
import { intentShown, type Preview } from '../../systems/queries/index.ts';
import { enemyName } from '../access/narration.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { Badges, BlockShield, Changes } from './Badges.tsx';
import { badgeTips, enemyBadges, intentIcon, intentNumber, intentText, intentTips } from './fighterText.ts';
import type { Stand } from './stands.ts';
import type { Table } from './useTable.ts';

type Result = Preview['enemies'][number];

function IntentSign({ intent, isVoid }: { intent: Intent; isVoid: boolean }) {
  const ui = useUi();
  return (
    <span class="intent" data-kind={intent.kind} data-void={isVoid}>
      <Icon name={intentIcon(intent)} />
      {intent.kind === 'Weaken' && <Icon name={intent.status} />}
      {intentNumber(ui, intent)}
    </span>
  );
}

function HealthBar({ enemy: { hp, maxHp, block }, loss }: { enemy: Enemy; loss: number }) {
  const { t } = useUi();
  return (
    <span class="health" data-guarded={block > 0} style={{ '--now': hp / maxHp, '--left': (hp - loss) / maxHp }}>
      <i class="drained" />
      <i class="at-stake" />
      <i class="kept" />
      <b>{t('hud.health', { hp, maxHp })}</b>
      <BlockShield block={block} />
    </span>
  );
}

function Outcome({ result: { hpLost, dies, block, statuses } }: { result: Result }) {
  const { t } = useUi();
  return (
    <span class="foreseen">
      {hpLost > 0 && (
        <span class="change wound" data-dies={dies}>
          {t('table.preview.loss', { amount: hpLost })}
          {dies && <small>{t('table.preview.dies')}</small>}
        </span>
      )}
      {!dies && <Changes changes={{ block, ...statuses }} />}
    </span>
  );
}

interface EnemyPlateProps {
  duel: Duel;
  enemy: Enemy;
  stand: Stand;
  result: Result | undefined;
  table: Table;
}

/** A button over an enemy, with what it will do, what holds for it, its HP, and what the choice in hand would do to it. */
export function EnemyPlate({ duel, enemy, stand, result, table }: EnemyPlateProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { id, hp, maxHp, block } = enemy;
  const name = t(`monster.${game.world.place?.monsters.find((monster) => monster.id === id)?.kind}`);
  const intent = intentShown(game, enemy);
  const text = intentText(ui, intent);
  const badges = enemyBadges(ui, duel, enemy);
  const hasActed = duel.phase === 'enemies' && !duel.toAct.includes(id);
  const tips = [
    { icon: intentIcon(intent), title: name, text },
    ...intentTips(ui, game.content, intent, enemy),
    ...badgeTips(ui, enemy, badges),
    ...(enemy.minion ? [{ title: t('table.minion.name'), text: t('table.minion.help') }] : []),
  ];
  return (
    <Tooltip tips={tips} side="beside">
      <button
        type="button"
        class={duel.kind === 'boss' && !enemy.minion ? 'fighter towering' : 'fighter'}
        style={stand}
        data-enemy={id}
        aria-label={t('table.enemy', { name: enemyName(ui, game, id), hp, maxHp, block, intent: text })}
        aria-pressed={id === duel.targetId}
        onClick={() => table.pressEnemy(id)}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.pointAt(table.picked && id)}
        onPointerLeave={() => table.pointAt(null)}
      >
        {!hasActed && <IntentSign intent={intent} isVoid={result?.dies ?? false} />}
        <Badges badges={badges} />
        <HealthBar enemy={enemy} loss={result?.hpLost ?? 0} />
        <span class="figure" data-aimed={duel.phase === 'hero' && (id === table.aimedId || result !== undefined)}>
          {result && <Outcome result={result} />}
        </span>
      </button>
    </Tooltip>
  );
}
