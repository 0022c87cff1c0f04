import './plate.css';
import { Icon } from '../parts/Icon.tsx';
import type { ChartedRoom } from './chart.ts';

/** The icon for each thing that can wait in a room. */
export const MARKS = { boxes: 'coin', chests: 'room_treasure', campfire: 'room_rest', locked: 'lock' };

function marksOf({ sign, boxes, chests, hasCampfire, hasSecret, isSealed, gate }: ChartedRoom): string[] {
  return [
    ...(sign?.rule ? [`rule_${sign.rule}`] : []),
    ...(hasSecret ? ['secret'] : []),
    ...(boxes > 0 ? [MARKS.boxes] : []),
    ...(chests > 0 ? [MARKS.chests] : []),
    ...(hasCampfire ? [MARKS.campfire] : []),
    ...(isSealed || gate === 'shut' ? [MARKS.locked] : []),
  ];
}

interface RoomPlateProps {
  room: ChartedRoom;
  name: string;
  isHere: boolean;
  isNext: boolean;
}

export function RoomPlate({ room, name, isHere, isNext }: RoomPlateProps) {
  return (
    <span class={`plate ${room.standing}`} data-here={isHere} data-way-on={room.gate === 'open'}>
      <Icon name={room.sign?.prize ? `prize_${room.sign.prize}` : `room_${room.kind}`} />
      {name}
      <span class="plate-marks">
        {marksOf(room).map((mark) => (
          <Icon key={mark} name={mark} />
        ))}
      </span>
      {(isHere || isNext) && <span class="plate-pin">{isHere ? <Icon name="lantern" /> : <i class="next" />}</span>}
    </span>
  );
}
