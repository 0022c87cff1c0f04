import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { type Chart, type ChartedRoom, nextRoom } from './chart.ts';
import { RoomPlate } from './RoomPlate.tsx';

function Links({ chart: { rooms, grid } }: { chart: Chart }) {
  const path = rooms.flatMap((from) =>
    rooms
      .filter(({ id }) => from.leadsTo.includes(id))
      .map((to) => `M${from.cell.x} ${from.cell.y}L${to.cell.x} ${to.cell.y}`),
  );
  return (
    <svg viewBox={`${grid.x - 0.5} ${grid.y - 0.5} ${grid.w} ${grid.h}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={path.join('')} />
    </svg>
  );
}

/** At the corner that the two rooms of a fork share. */
function ForkMarks({ chart: { rooms, grid } }: { chart: Chart }) {
  return rooms.map(({ id, cell, twin, sign }) => {
    const other = sign?.twinPrize && rooms.find((room) => room.id === twin && room.id > id);
    if (!other) return null;
    const gridArea = `${Math.min(cell.y, other.cell.y) - grid.y + 1} / ${Math.min(cell.x, other.cell.x) - grid.x + 1} / span 2 / span 2`;
    return (
      <span key={id} class="fork-mark" style={{ gridArea }}>
        <Icon name="fork" />
      </span>
    );
  });
}

interface RoomGridProps {
  chart: Chart;
  describe(room: ChartedRoom): string;
  onLook(room: ChartedRoom): void;
  onChoose(room: ChartedRoom): void;
}

/** Each button fills its whole cell, so it is larger than the plate that it shows. */
export function RoomGrid({ chart, describe, onLook, onChoose }: RoomGridProps) {
  const { t } = useUi();
  const { rooms, grid, here } = chart;
  const next = nextRoom(chart);
  return (
    <div class="map-field">
      <div class="map-grid" style={{ '--columns': grid.w, '--rows': grid.h }}>
        <Links chart={chart} />
        {rooms.map((room) => (
          <button
            key={room.id}
            type="button"
            style={{ gridArea: `${room.cell.y - grid.y + 1} / ${room.cell.x - grid.x + 1}` }}
            aria-label={describe(room)}
            data-first={room === here}
            onFocus={() => onLook(room)}
            onPointerMove={() => onLook(room)}
            onClick={() => onChoose(room)}
          >
            <RoomPlate
              room={room}
              name={room.sign?.prize ? t(`prize.${room.sign.prize}`) : t(`map.kind.${room.kind}`)}
              isHere={room === here}
              isNext={room === next}
            />
          </button>
        ))}
        <ForkMarks chart={chart} />
      </div>
    </div>
  );
}
