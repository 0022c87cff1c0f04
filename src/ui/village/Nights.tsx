import './nights.css';
import { useUi } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

interface NightsProps {
  night: number;
  onChoose(night: number): void;
}

/** Each Night's moon is thinner than the last. A shut one can be looked at; setting out on it is refused. */
export function Nights({ night, onChoose }: NightsProps) {
  const { t, game } = useUi();
  const { nights } = game.content;
  const { nightsOpen } = game.world.home;
  const options = nights.map((_, index) => index + 1);
  return (
    <Choice name={t('gate.nights')} class="nights" options={options} chosen={night} onChoose={onChoose}>
      {(each) => (
        <>
          <span class={`moon ${each > nightsOpen ? 'shut' : ''}`} style={{ '--waned': (each - 1) / nights.length }} />
          {t('gate.night', { night: each })} <small>{each > nightsOpen ? t('gate.shut') : t('gate.open')}</small>
        </>
      )}
    </Choice>
  );
}
