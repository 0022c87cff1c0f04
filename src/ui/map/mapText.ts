import { isBossDoorSealed } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { actProgress, awaitingChest, whyNoMoreFights } from '../../systems/queries/index.ts';
import { type Descent, leftBehind, namesBelow, namesHere, sealText } from '../descent/descent.ts';
import { minutesText } from '../screens/resultText.ts';
import { addSentence } from '../sentences.ts';
import type { Chart, ChartedRoom } from './chart.ts';

export interface Errand {
  icon: string;
  text: string;
}

function standingText(language: Language, descent: Descent, { standing, isSealed }: ChartedRoom): string {
  const { t } = language;
  if (isSealed) return sealText(language, descent);
  if (standing === 'forgone') return t('door.forgone');
  return standing === 'quiet' ? t(`map.quiet.${whyNoMoreFights(descent) ?? 'cramped'}`) : t(`map.standing.${standing}`);
}

/** Its name, its state and all that waits in it. */
export function roomText(language: Language, descent: Descent, { here }: Chart, room: ChartedRoom): string {
  const { t } = language;
  const facts = [
    t(`map.kind.${room.kind}`),
    room.id === here.id && t('map.here'),
    standingText(language, descent, room),
    room.sign?.prize && t('door.prize', { prize: t(`prize.${room.sign.prize}`) }),
    room.boxes > 0 && t('map.boxes', { count: room.boxes }),
    room.chests > 0 && t('map.chests', { count: room.chests }),
    room.hasCampfire && t('map.campfire'),
    room.gate && t(`map.gate.${room.gate}`),
    room.hasStair && t('map.stair'),
  ];
  return facts.filter(Boolean).join(' · ');
}

function mainErrand(language: Language, descent: Descent, { rooms }: Chart): string | null {
  const { t } = language;
  const { place } = descent;
  const left = leftBehind(descent);
  if (place.encounter) return t('map.todo.fight');
  if (left === null || left === 'last') return null;
  if (left === 'stair') return t('map.todo.stair', namesBelow(language, descent));
  if (isBossDoorSealed(place)) return sealText(language, descent);
  const step = rooms.some(({ kind }) => kind === 'boss') ? 'face' : 'find';
  return t(`map.todo.${step}`, namesHere(language, descent));
}

function gateErrand(language: Language, descent: Descent, { rooms }: Chart): string {
  const { t } = language;
  const clock = minutesText(language, Math.ceil(actProgress(descent).clockLeftMs / 1000));
  if (!descent.place.exitOpened) return t('map.todo.gateShut', { clock });
  const step = rooms.some(({ gate }) => gate) ? 'gateOpen' : 'gateUnseen';
  return t(`map.todo.${step}`);
}

/** Each saves a fight. */
function forksLeft({ place: { map, roomStates } }: Descent): number {
  const isLeft = (id: number): boolean => ['waiting', 'fighting'].includes(roomStates[id]?.status ?? '');
  return map.rooms.filter(({ id, twin }) => twin !== null && id < twin && isLeft(id) && isLeft(twin)).length;
}

/** What is left to do, the way on first. It tells only of rooms that have been seen. */
export function errandsOf(language: Language, descent: Descent, chart: Chart): Errand[] {
  const { t } = language;
  const sum = (count: (room: ChartedRoom) => number | boolean): number =>
    chart.rooms.reduce((total, room) => total + Number(count(room)), 0);
  const counted = (key: string, count: number): string | null => (count > 0 ? t(`map.${key}`, { count }) : null);
  const { secured, hordes } = actProgress(descent);
  const isDuel = ({ kind, standing }: ChartedRoom) => (kind === 'duel' || kind === 'elite') && standing === 'waiting';
  const byIcon = {
    room_boss: mainErrand(language, descent, chart),
    room_exit: gateErrand(language, descent, chart),
    room_horde: counted('hordes', hordes - secured - forksLeft(descent)),
    room_duel: counted('duels', sum(isDuel)),
    coin: counted(
      'boxes',
      sum(({ boxes }) => boxes),
    ),
    room_treasure: counted(
      'chests',
      sum(({ chests }) => chests),
    ),
    awakening: awaitingChest(descent)
      .map((id) => t('message.readyToAwaken', { card: t(`card.${id}`) }))
      .reduce(addSentence, ''),
    room_rest: chart.rooms.some(({ hasCampfire }) => hasCampfire) && t('map.campfire'),
    map: counted(
      'unentered',
      sum(({ leadsTo }) => leadsTo.length === 0),
    ),
  };
  return Object.entries(byIcon).flatMap(([icon, text]) => (text ? { icon, text } : []));
}
