import type { Game } from '../../app/game.ts';
import type { Status } from '../../content/index.ts';
import { currentHero, type Duel, type Enemy, type Fighter, type Monster } from '../../entities/index.ts';
import type { Point, Size } from '../../rules/geometry.ts';
import { incomingDamage, intentOf, type Preview, preview as previewOf } from '../../systems/queries.ts';
import { keywordTip } from '../cards/keywords.ts';
import { type Ui, useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { type Tip, Tooltip } from '../parts/Tooltip.tsx';
import type { Table } from './useTable.ts';

/** In world pixels: room for a figure that is wider than its body, and for what the canvas draws over its head. */
const AREA = { minWidth: 76, overhead: 60 };
const HERO_SIZE = { w: 44, h: 44 };

/** The part of the page that a fighter takes up, as a style. */
function areaOf(game: Game, feet: Point, size: Size) {
  const { scale, zoom } = game.viewport;
  const { x, y } = game.viewport.toScreen(game.drawnAt(feet));
  const css = (logical: number): string => `${Math.round(logical * scale)}px`;
  const width = Math.max(size.w, AREA.minWidth) * zoom;
  const height = (size.h + AREA.overhead) * zoom;
  return { left: css(x - width / 2), top: css(y - height), width: css(width), height: css(height) };
}

function conditionTips(ui: Ui, { block, statuses }: Fighter): Tip[] {
  const conditions = Object.entries({ block, ...statuses }) as [Status | 'block', number][];
  return conditions
    .filter(([, amount]) => amount > 0)
    .map(([keyword, amount]) => keywordTip(ui, ui.game.content, keyword, amount));
}

interface TargetProps {
  enemy: Enemy;
  monster: Monster;
  targeted: boolean;
  result: Preview['enemies'][number] | undefined;
  table: Table;
}

function Target({ enemy, monster, targeted, result, table }: TargetProps) {
  const ui = useUi();
  const { t } = ui;
  const area = useWatch((game) => areaOf(game, monster.body, monster.size));
  const { id, hp, maxHp, block } = enemy;
  const name = t(`monster.${monster.kind}`);
  const { kind, value } = intentOf(enemy);
  const intent = t(`table.intent.${kind}`, { value });
  return (
    <Tooltip tips={[{ title: name, text: intent }, ...conditionTips(ui, enemy)]}>
      <button
        type="button"
        class="fighter"
        style={area}
        data-enemy={id}
        aria-label={t('table.enemy', { name, hp, maxHp, block, intent })}
        aria-pressed={targeted}
        onClick={() => table.pressEnemy(id)}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.pointAt(id)}
        onPointerLeave={() => table.pointAt(null)}
      >
        {result && result.block < 0 && (
          <span class="preview block">
            <Icon name="block" />
            {t('table.preview.loss', { amount: -result.block })}
          </span>
        )}
        {result && result.hpLost > 0 && (
          <span class={result.dies ? 'preview lethal' : 'preview'}>
            {t('table.preview.loss', { amount: result.hpLost })}
            {result.dies && <small>{t('table.preview.dies')}</small>}
          </span>
        )}
      </button>
    </Tooltip>
  );
}

function Hero({ hero, body, blockGained }: { hero: Fighter; body: Point; blockGained: number }) {
  const ui = useUi();
  const { t, game } = ui;
  const area = useWatch(() => areaOf(game, body, HERO_SIZE));
  const spirit = currentHero(game.world)?.spirit ?? 0;
  const life = {
    title: t('table.hero.spirit', { spirit }),
    text: t('table.hero.help', { incoming: incomingDamage(game) }),
  };
  return (
    <Tooltip tips={[life, ...conditionTips(ui, hero)]}>
      <button
        type="button"
        class="fighter"
        style={area}
        aria-label={t('table.hero.label', { spirit, block: hero.block })}
      >
        {blockGained > 0 && (
          <span class="preview block">
            <Icon name="block" />
            {t('table.preview.gain', { amount: blockGained })}
          </span>
        )}
      </button>
    </Tooltip>
  );
}

/** Unseen buttons over the fighters that the canvas draws, carrying the preview of the card in hand. */
export function Fighters({ duel, table }: { duel: Duel; table: Table }) {
  const { game } = useUi();
  const { place } = game.world;
  if (!place) return null;
  const preview = table.previewed
    ? previewOf(game, { type: 'playCard', uid: table.previewed.uid, target: table.aimedId })
    : null;
  return (
    <>
      <Hero hero={duel.hero} body={place.avatar.body} blockGained={preview?.hero.block ?? 0} />
      {duel.enemies.map((enemy) => {
        const monster = place.monsters.find(({ id }) => id === enemy.id);
        if (!monster || enemy.hp <= 0) return null;
        const result = preview?.enemies.find(({ id }) => id === enemy.id);
        const targeted = enemy.id === duel.targetId;
        return (
          <Target key={enemy.id} enemy={enemy} monster={monster} targeted={targeted} result={result} table={table} />
        );
      })}
    </>
  );
}
