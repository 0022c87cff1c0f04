import './plates.css';
import './marks.css';
import type { Duel } from '../../entities/index.ts';
import { usePolled } from '../context.ts';
import { EnemyPlate } from './EnemyPlate.tsx';
import { HeroPlate } from './HeroPlate.tsx';
import { standsOf } from './stands.ts';
import type { Forecast } from './useForecast.ts';
import type { Table } from './useTable.ts';

/** Plates over the fighters that the canvas draws. */
export function Fighters({ duel, table, forecast }: { duel: Duel; table: Table; forecast: Forecast }) {
  const stands = usePolled((game) => standsOf(game, ['hero', ...table.living.map(({ id }) => id)]));
  return (
    <>
      {stands.map(({ actor, stand }) => {
        const enemy = table.living.find(({ id }) => id === actor);
        if (!enemy) return <HeroPlate key={actor} duel={duel} stand={stand} forecast={forecast} />;
        const result = forecast.preview?.enemies.find(({ id }) => id === actor);
        const group = forecast.groups.find(({ id }) => id === actor);
        return (
          <EnemyPlate key={actor} duel={duel} enemy={enemy} stand={stand} result={result} group={group} table={table} />
        );
      })}
    </>
  );
}
