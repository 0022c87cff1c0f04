import { useState } from 'preact/hooks';
import type { Duel } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { HEADINGS, indexOfKey, isConfirm } from '../focus/manager.ts';

/** The entry `step` places on from `index`, round the ends. From outside the list it is the first or the last. */
function stepThrough<Entry>(list: readonly Entry[], index: number, step: number): Entry | undefined {
  return list.at(index < 0 ? Math.min(0, step) : (index + step) % list.length);
}

/** What the player is about to do at the table, and the ways of doing it. */
export function useTable(duel: Duel) {
  const { game, audio } = useUi();
  const [pickedUid, setPickedUid] = useState<number | null>(null);
  const [hoveredUid, hoverCard] = useState<number | null>(null);
  const [pointedId, pointAt] = useState<number | null>(null);
  const living = duel.enemies.filter(({ hp }) => hp > 0);
  const picked = duel.hand.find(({ uid }) => uid === pickedUid);
  const aimedId = living.find(({ id }) => id === pointedId)?.id ?? duel.targetId;

  /** Skips the pacing, if there is any, and says whether there was. */
  function hurry(): boolean {
    if (duel.phase === 'hero') return false;
    game.send({ type: 'hurry' });
    return true;
  }

  function pick(uid: number | null): void {
    if (uid !== null && uid !== pickedUid) audio.playUi('cardLift');
    setPickedUid(uid);
  }

  /** A card that leaves the hand from under the pointer never hears the pointer leave. */
  function putDown(): void {
    setPickedUid(null);
    hoverCard(null);
  }

  function play(uid: number, target = duel.targetId): void {
    hurry();
    putDown();
    game.send({ type: 'playCard', uid, target });
  }

  function setTarget(id: number): void {
    hurry();
    game.send({ type: 'targetEnemy', id });
  }

  /** During pacing this only hurries: a second press must not throw away the next turn. */
  function endTurn(): void {
    putDown();
    if (!hurry()) game.send({ type: 'endTurn' });
  }

  function stepTarget(step: number): void {
    const row = living.toSorted((a, b) => (a.mark?.x ?? 0) - (b.mark?.x ?? 0));
    const next = stepThrough(
      row,
      row.findIndex(({ id }) => id === duel.targetId),
      step,
    );
    pointAt(null);
    if (next) setTarget(next.id);
  }

  function onKey(code: string): boolean {
    const index = indexOfKey(code);
    const numbered = index === null ? undefined : duel.hand[index];
    const heading = HEADINGS[code];
    if (numbered) play(numbered.uid);
    else if (index !== null) hurry();
    else if (code === 'KeyE') endTurn();
    else if (heading?.x) stepTarget(heading.x);
    else if (heading) pick(stepThrough(duel.hand, picked ? duel.hand.indexOf(picked) : -1, heading.y)?.uid ?? null);
    else if (picked && isConfirm(code)) play(picked.uid);
    else if (picked && code === 'Escape') pick(null);
    else return isConfirm(code) && hurry();
    return true;
  }

  return {
    picked,
    /** The card whose result is previewed, and the enemy it is previewed on. */
    previewed: picked ?? duel.hand.find(({ uid }) => uid === hoveredUid),
    aimedId,
    pick,
    hoverCard,
    pointAt,
    play,
    hurry,
    endTurn,
    onKey,
    pressCard: (uid: number): void => (uid === picked?.uid ? play(uid) : pick(uid)),
    /** A picked card is played only on an enemy that already shows its preview. */
    pressEnemy: (id: number): void => (picked && id === aimedId ? play(picked.uid, id) : setTarget(id)),
  };
}

export type Table = ReturnType<typeof useTable>;
