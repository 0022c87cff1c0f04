import { familiarOf } from '../../content/index.ts';
import { DeckCard } from '../cards/DeckCard.tsx';
import { useUi } from '../context.ts';
import { Outfitter } from './Outfitter.tsx';
import type { MenuProps } from './ServiceMenu.tsx';

export function Shrine({ onLeave }: MenuProps) {
  const { t, game } = useUi();
  const { content } = game;
  return (
    <Outfitter
      service="shrine"
      part="familiar"
      onLeave={onLeave}
      terms={{ all: content.familiars.size }}
      offerings={(bound) => bound.map((id) => ({ id, name: t(`monster.${id}`), picture: `portraits/${id}` }))}
    >
      {(monster) => <DeckCard card={{ id: familiarOf(content, monster) ?? '', level: 1 }} isRoomy />}
    </Outfitter>
  );
}
