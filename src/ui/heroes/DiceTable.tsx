import './dice.css';
import type { Draft } from '../../entities/index.ts';
import { ATTRIBUTES, type Attribute, modifier } from '../../rules/attributes.ts';
import { useUi } from '../context.ts';
import { Die } from './Die.tsx';
import { BEATS, type Beat, type Reveal, totalOf } from './reveal.ts';
import { Signed } from './Signed.tsx';

const COLUMNS = ['attribute', 'dice', 'rolled', 'adjusted', 'settled', 'score', 'modifier'] as const;

interface DiceTableProps {
  draft: Draft;
  reveal: Reveal;
}

function Row({ draft, reveal: { beat, scores }, attribute }: DiceTableProps & { attribute: Attribute }) {
  const { t } = useUi();
  const reached = (wanted: Beat): boolean => BEATS.indexOf(beat) >= BEATS.indexOf(wanted);
  const dice = draft.dice[attribute];
  const lowest = dice.lastIndexOf(Math.min(...dice));
  const score = scores?.[attribute];
  const adjusted = draft.adjusted[attribute];
  return (
    <tr>
      <th scope="row">
        {t(`sheet.attribute.${attribute}.short`)} <small>{t(`creation.governs.${attribute}`)}</small>
      </th>
      <td class="dice">
        {dice.map((face, index) => (
          <Die
            key={index}
            face={face}
            order={ATTRIBUTES.indexOf(attribute) * dice.length + index}
            tumbling={beat === 'tumbling'}
            dropped={reached('dropping') && index === lowest}
          />
        ))}
      </td>
      <td>{reached('dropping') && <span>{draft.rolled[attribute]}</span>}</td>
      <td>{reached('adjusting') && <Signed value={adjusted - draft.rolled[attribute]} />}</td>
      <td>{reached('settling') && <Signed key={score} value={(score ?? adjusted) - adjusted} />}</td>
      <td class="score">
        <span key={score}>{score}</span>
      </td>
      <td>{reached('done') && <Signed value={modifier(draft.attributes[attribute])} />}</td>
    </tr>
  );
}

/** Each attribute's way from its dice to its score, as far as it has been shown. */
export function DiceTable({ draft, reveal }: DiceTableProps) {
  const { t, game } = useUi();
  const { beat, scores } = reveal;
  const { dice, total } = game.content.rules.hero.creation;
  return (
    <table class={`dice-table ${beat}`} aria-label={t('creation.table')}>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`creation.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ATTRIBUTES.map((attribute) => (
          <Row key={attribute} draft={draft} reveal={reveal} attribute={attribute} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={4} aria-live="polite">
            {t(`creation.beat.${beat}`, { dice, total, class: t(`class.${draft.class}`) })}
          </td>
          <th scope="row">{t('creation.total')}</th>
          <td class="score">{scores && totalOf(scores)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
