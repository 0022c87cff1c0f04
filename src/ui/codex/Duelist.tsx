import { enemyDefOf, familiarOf } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { harmText } from '../descent/beastText.ts';
import { nameOfRule } from '../duel/enemyRules.ts';
import { intentIcon, intentText } from '../duel/fighterText.ts';
import { ruleText } from '../duel/ruleText.ts';
import { Icon } from '../parts/Icon.tsx';

function InDuel({ id }: { id: string }) {
  const ui = useUi();
  const { t, game } = ui;
  const { maxHp, intents, statuses, rule } = enemyDefOf(game.content, id);
  const familiar = familiarOf(game.content, id);
  return (
    <>
      <h4>{t('codex.duelHp', { maxHp })}</h4>
      <ol>
        {intents.map((intent, index) => (
          <li key={index}>
            <Icon name={intentIcon(intent)} /> <Marked text={intentText(ui, intent, 'deed')} />
          </li>
        ))}
      </ol>
      {Object.entries(statuses).map(([status, amount]) => (
        <p key={status}>
          <Icon name={status} /> {t('codex.opensWith', { amount, status: t(`status.${status}`) })}
        </p>
      ))}
      {rule && (
        <p>
          <Icon name={rule.icon} /> <b>{nameOfRule(ui, game, { monster: id })}</b> <Marked text={ruleText(ui, rule)} />{' '}
          {rule.atBell && t('duelRule.atBell')}
        </p>
      )}
      {familiar && (
        <p>
          <Icon name="binding" />{' '}
          {t(`binding.codex.${game.world.home.bound.includes(id) ? 'bound' : 'unbound'}`, {
            card: t(`card.${familiar}`),
          })}
        </p>
      )}
      <p class="keyword-help">{t('codex.scaled')}</p>
    </>
  );
}

/** A monster in both modes. */
export function Duelist({ id }: { id: string }) {
  const ui = useUi();
  const { t, game } = ui;
  return (
    <div class="codex-monster">
      <header>
        <img src={pictureUrl(`portraits/${id}`)} alt="" />
        <div>
          <h3>{t(`monster.${id}`)}</h3>
          <h4>{t('face.fight')}</h4>
          {harmText(ui, game.content, id)}
        </div>
      </header>
      <InDuel id={id} />
    </div>
  );
}
