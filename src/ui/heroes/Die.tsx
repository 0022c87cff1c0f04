import './dice.css';
import { useUi } from '../context.ts';

/** The cells of a three by three grid that have a pip, for each face from 1. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Side({ face }: { face: number }) {
  return (
    <svg viewBox="0 0 20 20" data-face={face} aria-hidden="true">
      {PIPS[face - 1]?.map((cell) => (
        <circle key={cell} cx={5 + 5 * (cell % 3)} cy={5 + 5 * Math.floor(cell / 3)} r={face === 1 ? 3.2 : 1.9} />
      ))}
    </svg>
  );
}

interface DieProps {
  face: number;
  /** Its place in the throw, which sets when and how it falls. */
  order: number;
  tumbling: boolean;
  dropped: boolean;
}

/** A cube while it tumbles, which lands with `face` to the front. */
export function Die({ face, order, tumbling, dropped }: DieProps) {
  const { t } = useUi();
  const faces = PIPS.map((_, index) => index + 1);
  const sides = tumbling ? [face, ...faces.filter((other) => other !== face)] : [face];
  return (
    <span
      class={`die ${tumbling ? 'tumbling' : ''} ${dropped ? 'dropped' : ''}`}
      style={{ '--order': order, '--spin': face % 2 ? 1 : -1 }}
      role="img"
      aria-label={dropped ? t('creation.die.dropped', { face }) : t('creation.die.kept', { face })}
    >
      {sides.map((side) => (
        <Side key={side} face={side} />
      ))}
    </span>
  );
}
