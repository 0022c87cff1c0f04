import type { Intent } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import type { Language } from '../../platform/language.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { harmText } from '../descent/beastText.ts';
import { Icon } from '../parts/Icon.tsx';

function deedText({ t }: Language, intent: Intent): string {
  return t(`table.deed.${intent.kind}`, {
    value: intent.value,
    count: (intent.kind === 'Attack' && intent.times) || 1,
    status: intent.kind === 'Weaken' ? t(`keyword.${intent.status}.name`) : '',
    monster: intent.kind === 'Summon' ? t(`monster.${intent.monster}`) : '',
  });
}

function InDuel({ id }: { id: string }) {
  const ui = useUi();
  const { t, game } = ui;
  const { maxHp, intents, statuses, rule } = game.content.enemies.get(id);
  const when =
    rule &&
    (rule.on === 'halfHp' ? t('codex.halfHp') : t(`moment.${rule.on}`, { count: rule.every, every: rule.every }));
  return (
    <>
      <h4>{t('codex.duelHp', { maxHp })}</h4>
      <ol>
        {intents.map((intent, index) => (
          <li key={index}>
            <Icon name={`intent_${intent.kind.toLowerCase()}`} /> <Marked text={deedText(ui, intent)} />
          </li>
        ))}
      </ol>
      {Object.entries(statuses).map(([status, amount]) => (
        <p key={status}>
          <Icon name={status} /> {t('codex.opensWith', { amount, status: t(`keyword.${status}.name`) })}
        </p>
      ))}
      {when && (
        <p>
          <Icon name="rule" />{' '}
          {t('effect.when', { when, does: rule.intents.map((each) => deedText(ui, each)).join(' ') })}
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
      {game.content.enemies.has(id) ? <InDuel id={id} /> : <p class="keyword-help">{t('codex.noDuel')}</p>}
    </div>
  );
}
