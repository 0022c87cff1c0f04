import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Caps } from '../screens/Controls.tsx';
import type { Lesson } from './lessons.ts';

/** What stands before a hint: the control that it speaks of, or the pictures by which to know the thing. */
const SIGNS: Record<Lesson, { action?: 'move' | 'jump' | 'drop' | 'ring' | 'use' | 'map'; icons?: string[] }> = {
  move: { action: 'move' },
  jump: { action: 'jump' },
  drop: { action: 'drop' },
  stalk: { action: 'jump' },
  map: { action: 'map' },
  village: { icons: ['coin'] },
  cards: { icons: ['card_back'] },
  clock: { icons: ['coin'] },
  potions: { icons: ['prize_potion'] },
  lanterns: { icons: ['burn'] },
  pages: { action: 'jump' },
  roofs: { action: 'jump' },
  tide: { action: 'drop' },
  turtle: { action: 'jump' },
  boxes: { action: 'use' },
  lives: { icons: ['heart_4', 'spirit'] },
  intents: { icons: ['intent_attack'] },
  rules: { icons: ['rule'] },
  binding: { icons: ['binding'] },
  dice: { icons: ['d20'] },
  dodge: { icons: ['bell'] },
  ring: { action: 'ring' },
  turn: { icons: ['bell'] },
  echo: { icons: ['echo'] },
  masks: { icons: ['mask_swipe'] },
  fork: { icons: ['fork'] },
  roomRule: { icons: ['rule_candle'] },
  secret: { icons: ['secret'] },
  home: { icons: ['room_exit'] },
};

export function LessonLine({ lesson }: { lesson: Lesson }) {
  const { t } = useUi();
  const { action, icons = [] } = SIGNS[lesson];
  return (
    <p>
      {action && <Caps action={action} />}
      {icons.map((icon) => (
        <Icon key={icon} name={icon} />
      ))}{' '}
      {t(`hints.${lesson}`)}
    </p>
  );
}
