import './pages.css';
import { pictureUrl } from '../../platform/art.ts';
import { type BestiaryEntry, bestiary } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { harmText, rankOf } from '../descent/beastText.ts';
import { Readable } from './Readable.tsx';

function Odds({ name, chance, tone }: { name: string; chance: number; tone: 'ours' | 'theirs' }) {
  const { t } = useUi();
  return (
    <p class={`odds ${tone}`} style={{ '--share': chance }}>
      {name} <b>{t('bestiary.chance', { chance })}</b>
    </p>
  );
}

function Beast({ entry: { id, chanceToHit, chanceToBeHit, ...numbers } }: { entry: BestiaryEntry }) {
  const ui = useUi();
  const { t, game } = ui;
  const rank = rankOf(game.content, id);
  const { debuff, debuffChance } = game.content.monsters.get(id);
  const name = t(`monster.${id}`);
  return (
    <Readable class="beast" name={name}>
      <img src={pictureUrl(`portraits/${id}`)} alt="" />
      <div>
        <header>
          <h3>{name}</h3> {t('bestiary.level', numbers)}
        </header>
        <p>{t('bestiary.numbers', numbers)}</p>
        <p>
          {rank && <b>{t(`bestiary.rank.${rank}`)} </b>}
          {harmText(ui, game.content, id)}{' '}
          {debuff && t('gear.note.mayCause', { debuff: t(`debuff.${debuff}`), chance: debuffChance })}
        </p>
        <Odds name={t('bestiary.youHit')} chance={chanceToHit} tone="ours" />
        <Odds name={t('bestiary.itHits', numbers)} chance={chanceToBeHit} tone="theirs" />
      </div>
    </Readable>
  );
}

/** It is as tall as it needs to be, so put it in something that scrolls. */
export function Bestiary() {
  const { t, game } = useUi();
  const entries = useWatch(bestiary);
  const count = { met: entries.length, all: game.content.monsters.ids().length };
  return (
    <div class="page">
      <p class="note">{entries.length > 0 ? t('bestiary.note', count) : t('bestiary.empty')}</p>
      <ul class="bestiary">
        {entries.map((entry) => (
          <Beast key={entry.id} entry={entry} />
        ))}
      </ul>
    </div>
  );
}
