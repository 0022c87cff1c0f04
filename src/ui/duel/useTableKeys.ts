import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Duel } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { HEADINGS, indexOfKey, isConfirm } from '../focus/manager.ts';
import type { Table } from './useTable.ts';

export const POTION_KEYS = ['Z', 'X', 'C', 'V'];
export const INSPECT_KEY = 'Q';
const TENTH_CARD = 9;

/** The entry `step` places on from `index`, round the ends. From outside the list it is the first or the last. */
function stepThrough<Entry>(list: readonly Entry[], index: number, step: number): Entry | undefined {
  return list.at(index < 0 ? Math.min(0, step) : (index + step) % list.length);
}

/** A number key lifts its card as it goes down and plays it as it comes up, so that it can be aimed or cancelled between. */
export function useTableKeys(duel: Duel, table: Table, inspect: () => void) {
  const { game } = useUi();
  const held = useRef<{ code: string; uid: number } | null>(null);
  const { picked } = table;

  function release(): void {
    const uid = held.current?.uid;
    held.current = null;
    if (uid !== undefined && uid === picked?.uid && !game.paused) table.play({ uid });
  }

  useLayoutEffect(() => {
    const onKeyUp = ({ code }: KeyboardEvent): void => {
      if (code === held.current?.code) release();
    };
    window.addEventListener('keyup', onKeyUp);
    return () => window.removeEventListener('keyup', onKeyUp);
  });

  function hold(code: string, index: number): void {
    // Quick fingers press the next key before the last is up.
    release();
    const card = duel.hand[index];
    if (card) {
      held.current = { code, uid: card.uid };
      table.pick({ uid: card.uid });
    } else table.hurry();
  }

  function stepTarget(step: number): void {
    const row = table.living.toSorted((a, b) => (a.mark?.x ?? 0) - (b.mark?.x ?? 0));
    const from = row.findIndex(({ id }) => id === table.aimedId);
    const next = stepThrough(row, from, step);
    table.pointAt(null);
    if (next) table.setTarget(next.id);
  }

  function stepCard(step: number): void {
    const from = duel.hand.findIndex(({ uid }) => uid === picked?.uid);
    const next = stepThrough(duel.hand, from, step);
    if (next) table.pick({ uid: next.uid });
  }

  function onKey(code: string): boolean {
    const card = /^(Digit|Numpad)0$/.test(code) ? TENTH_CARD : indexOfKey(code);
    const potion = POTION_KEYS.findIndex((key) => code === `Key${key}`);
    const heading = HEADINGS[code];
    if (card !== null) hold(code, card);
    else if (game.world.run?.build.potions[potion]) table.press({ index: potion });
    else if (code === 'KeyE') table.endTurn();
    else if (code === `Key${INSPECT_KEY}`) inspect();
    else if (heading?.x) stepTarget(heading.x);
    else if (heading) stepCard(heading.y);
    else if (picked && isConfirm(code)) table.play(picked);
    else if ((picked || table.isWarned) && code === 'Escape') table.putDown();
    else return isConfirm(code) && table.hurry();
    return true;
  }

  return { onKey, isHolding: held.current !== null };
}
