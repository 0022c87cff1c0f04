import './deeds.css';
import { CLASS_RECORD, classRecordOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { useLaterWords } from '../useLaterWords.ts';

export function ClassRecords() {
  const { t, game } = useUi();
  const { classes } = game.content;
  if (!useLaterWords()) return null;
  const rows = classes.entries().flatMap(([id, { hero }]) => (hero ? { id, record: classRecordOf(game, id) } : []));
  return (
    <div class="scroll class-records">
      <table>
        <thead>
          <tr>
            {['class', ...CLASS_RECORD].map((column) => (
              <th key={column} scope="col">
                {t(`classRecord.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .sort((a, b) => (b.record[0] ?? 0) - (a.record[0] ?? 0))
            .map(({ id, record }) => (
              <tr key={id} tabIndex={0} class={record.some(Boolean) ? '' : 'untried'}>
                <th scope="row">
                  <Icon name={`trait_${id}`} /> {t(`class.${id}`)}
                </th>
                {record.map((amount, column) => (
                  <td key={column}>{amount > 0 ? t('common.amount', { amount }) : '–'}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
