import { useLayoutEffect, useState } from 'preact/hooks';
import type { CommandOf, Duel } from '../../entities/index.ts';
import { cardRefusal } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';

/** A card of the hand by its uid, or a potion by its place on the belt. */
type Picked = { uid: number; index?: never } | { index: number; uid?: never };
export type Choice = CommandOf<'playCard' | 'drinkPotion'>;

function choiceOf(pick: Picked, target: number): Choice {
  return pick.uid === undefined
    ? { type: 'drinkPotion', index: pick.index, target }
    : { type: 'playCard', uid: pick.uid, target };
}

function isSame(a: Picked | null, b: Picked | null): boolean {
  return a?.uid === b?.uid && a?.index === b?.index;
}

/** What the player is about to do at the table, and the ways of doing it. */
export function useTable(duel: Duel) {
  const { game, audio, focus } = useUi();
  const [lastPicked, setPicked] = useState<Picked | null>(null);
  const [hovered, hover] = useState<Picked | null>(null);
  const [pointedId, pointAt] = useState<number | null>(null);
  const [isWarned, setWarned] = useState(false);
  const living = duel.enemies.filter(({ hp }) => hp > 0);
  const isGone = lastPicked?.uid !== undefined && !duel.hand.some(({ uid }) => uid === lastPicked.uid);
  const picked = isGone ? null : lastPicked;
  const aimedId = living.find(({ id }) => id === pointedId)?.id ?? duel.targetId;
  const previewed = picked ?? hovered;
  const canPlay = (): boolean => duel.hand.some((card) => cardRefusal(game, card) === null);

  /** Skips the pacing, if there is any, and says whether there was. */
  function hurry(): boolean {
    if (duel.phase === 'hero') return false;
    game.send({ type: 'hurry' });
    return true;
  }

  function pick(next: Picked): void {
    hurry();
    if (!isSame(next, picked)) audio.playUi('cardLift');
    setPicked(next);
    setWarned(false);
  }

  /** A card that leaves the hand from under the pointer never hears the pointer leave. */
  function putDown(): void {
    setPicked(null);
    hover(null);
    setWarned(false);
  }

  function play(played: Picked, target = aimedId): void {
    hurry();
    putDown();
    game.send(choiceOf(played, target));
  }

  function setTarget(id: number): void {
    hurry();
    game.send({ type: 'targetEnemy', id });
  }

  /** During pacing this only hurries: a second press must not throw away the next turn. */
  function endTurn(): void {
    putDown();
    if (hurry()) return;
    if (canPlay() && !isWarned) {
      setWarned(true);
      focus.noteChange();
    } else game.send({ type: 'endTurn' });
  }

  // The key or the finger that holds a card may come up unheard.
  useLayoutEffect(() => game.pauses.listen(putDown), [game]);

  return {
    living,
    picked,
    aimedId,
    /** That whose result is previewed. */
    choice: previewed && choiceOf(previewed, aimedId),
    /** Ending the turn was asked for with a card still to play, and waits to be asked for again. */
    isWarned,
    isSpent: duel.phase === 'hero' && !canPlay(),
    pick,
    putDown,
    hover,
    pointAt,
    setTarget,
    play,
    hurry,
    endTurn,
    press: (pressed: Picked): void => (isSame(pressed, picked) ? play(pressed) : pick(pressed)),
    /** What is picked is played only on an enemy that already shows its preview. */
    pressEnemy: (id: number): void => (picked && id === aimedId ? play(picked, id) : setTarget(id)),
  };
}

export type Table = ReturnType<typeof useTable>;
