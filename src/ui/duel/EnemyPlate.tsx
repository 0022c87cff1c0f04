import type { Intent } from '../../content/index.ts';
import { maskIconOf } from '../../content/index.ts';
import type { Duel, Enemy } from '../../entities/index.ts';
import { intentShown, masksOf, type Preview } from '../../systems/queries/index.ts';
import { enemyName } from '../access/narration.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { addSentence } from '../sentences.ts';
import { Badges, BlockShield, Changes } from './Badges.tsx';
import { markText, ruleTips, shownRule, stunTip } from './enemyRules.ts';
import {
  badgeTips,
  enemyBadges,
  intentIcon,
  intentNumber,
  intentText,
  intentTips,
  type Mask,
  maskTip,
} from './fighterText.ts';
import { groupChip, groupSentence } from './groupText.ts';
import { RuleTag } from './RuleTag.tsx';
import type { Stand } from './stands.ts';
import type { GroupOutlook } from './useForecast.ts';
import type { Table } from './useTable.ts';

type Result = Preview['enemies'][number];

function IntentSign({ intent, isVoid, mask }: { intent: Intent; isVoid: boolean; mask: Mask | undefined }) {
  const ui = useUi();
  return (
    <span class="intent" data-kind={intent.kind} data-void={isVoid}>
      <Icon name={intentIcon(intent)} />
      {intent.kind === 'Weaken' && <Icon name={intent.status} />}
      {intentNumber(ui, intent)}
      {mask && (
        <span class="intent-mask" data-cracked={mask.cracked}>
          <Icon name={maskIconOf(ui.game.content, mask.attack)} />
        </span>
      )}
    </span>
  );
}

function StunSign() {
  return (
    <span class="intent" data-kind="stunned">
      <Icon name="stunned" />
    </span>
  );
}

function HealthBar({ enemy: { hp, maxHp, block, standsFor }, loss }: { enemy: Enemy; loss: number }) {
  const { t } = useUi();
  return (
    <span class="health" data-guarded={block > 0} style={{ '--now': hp / maxHp, '--left': (hp - loss) / maxHp }}>
      <i class="drained" />
      <i class="at-stake" />
      <i class="kept" />
      <b>{t('hud.health', { hp, maxHp })}</b>
      <BlockShield block={block} />
      {standsFor.length > 1 && <span class="following">{t('face.copies', { copies: standsFor.length })}</span>}
    </span>
  );
}

function Outcome({ result: { hpLost, dies, binds, stuns, block, statuses } }: { result: Result }) {
  const { t } = useUi();
  return (
    <>
      {hpLost > 0 && (
        <span class="change wound" data-dies={dies} data-binds={binds}>
          {t('table.preview.loss', { amount: hpLost })}
          {dies && <small>{t(binds ? 'binding.binds' : 'table.preview.dies')}</small>}
        </span>
      )}
      {hpLost < 0 && <span class="change mend">{t('table.preview.gain', { amount: -hpLost })}</span>}
      {stuns && !dies && (
        <span class="change">
          <Icon name="stunned" />
        </span>
      )}
      {!dies && <Changes changes={{ block, ...statuses }} />}
    </>
  );
}

interface EnemyPlateProps {
  duel: Duel;
  enemy: Enemy;
  stand: Stand;
  result: Result | undefined;
  /** At the bell. */
  group: GroupOutlook | undefined;
  table: Table;
}

/** A button over an enemy, with what it will do, what holds for it, its HP, and what the choice in hand would do to it. */
export function EnemyPlate({ duel, enemy, stand, result, group, table }: EnemyPlateProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { id, hp, maxHp, block } = enemy;
  const name = t(`monster.${game.world.place?.monsters.find((monster) => monster.id === id)?.kind}`);
  const intent = intentShown(game, enemy);
  const text = enemy.stunned ? t('duelRule.stunned.help') : intentText(ui, intent);
  const rule = shownRule(ui, game, enemy);
  const badges = enemyBadges(ui, duel, enemy);
  const hasActed = duel.phase === 'enemies' && !duel.toAct.includes(id);
  const count = enemy.standsFor.length;
  const chip = group && groupChip(ui, game, group);
  const fate = group ? groupSentence(ui, game, group, 'would') : [];
  const isBoss = duel.kind === 'boss' && !enemy.minion;
  const mask = isBoss ? masksOf(game).find((each) => each.intent === enemy.intentIndex) : undefined;
  const said = [
    text,
    ...(count > 1 ? [t('ring.standsFor', { count })] : []),
    ...fate,
    ...(rule ? [t('table.named', { name: rule.name, text: rule.text })] : []),
    ...markText(ui, enemy),
  ].reduce(addSentence, '');
  const tips = [
    enemy.stunned ? { ...stunTip(ui), title: name } : { icon: intentIcon(intent), title: name, text },
    ...(rule ? ruleTips(ui, game, enemy, rule) : []),
    ...markText(ui, enemy).map((help) => ({ icon: 'binding', title: t('binding.name'), text: help })),
    ...(mask ? [maskTip(ui, game.content, mask)] : []),
    ...(count > 1
      ? [
          {
            icon: 'bell',
            title: t('ring.standsFor', { count }),
            text: [t('ring.shared'), ...fate].reduce(addSentence, ''),
          },
        ]
      : []),
    ...intentTips(ui, game.content, intent, enemy),
    ...badgeTips(ui, enemy, badges),
    ...(enemy.minion ? [{ title: t('table.minion.name'), text: t('table.minion.help') }] : []),
  ];
  return (
    <Tooltip tips={tips.filter((tip) => tip === tips.find(({ title }) => title === tip.title))} side="beside">
      <button
        type="button"
        class={isBoss ? 'fighter towering' : 'fighter'}
        style={stand}
        data-enemy={id}
        aria-label={t('table.enemy', { name: enemyName(ui, game, id), hp, maxHp, block, intent: said })}
        aria-pressed={id === duel.targetId}
        onClick={() => table.pressEnemy(id)}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.pointAt(table.picked && id)}
        onPointerLeave={() => table.pointAt(null)}
      >
        {enemy.stunned && <StunSign />}
        {!hasActed && !enemy.stunned && <IntentSign intent={intent} isVoid={result?.dies ?? false} mask={mask} />}
        <Badges badges={badges}>{rule && <RuleTag id={id} shown={rule} />}</Badges>
        <HealthBar enemy={enemy} loss={Math.max(0, result?.hpLost ?? 0)} />
        <span class="figure" data-aimed={duel.phase === 'hero' && (id === table.aimedId || result !== undefined)}>
          {enemy.spare !== null && (
            <span class="binding-slip">
              <Icon name="binding" />
              {t('binding.spare', { spare: enemy.spare })}
            </span>
          )}
          <span class="foreseen">
            {result && <Outcome result={result} />}
            {chip && (
              <span key={chip.text} class="change group" data-dies={chip.isFatal}>
                {chip.text}
              </span>
            )}
          </span>
        </span>
      </button>
    </Tooltip>
  );
}
