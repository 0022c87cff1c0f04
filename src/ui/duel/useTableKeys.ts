import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Duel } from '../../entities/index.ts';
import { HEADINGS, indexOfKey, isConfirm, isPadCode, POTION_KEYS } from '../../platform/input/index.ts';
import { useUi } from '../context.ts';
import { stepThrough } from './stepThrough.ts';
import type { Table } from './useTable.ts';
import { useTablePad } from './useTablePad.ts';

const TENTH_CARD = 9;

/** A number key lifts its card as it goes down and plays it as it comes up, so that it can be aimed or cancelled between. */
export function useTableKeys(duel: Duel, table: Table, inspect: () => void) {
  const { game, controls } = useUi();
  const held = useRef<{ code: string; uid: number } | null>(null);
  const { picked } = table;
  const onPad = useTablePad(table, stepTarget);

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
    const row = table.living.toSorted((a, b) => (a.position?.x ?? 0) - (b.position?.x ?? 0));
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
    const potion = POTION_KEYS.indexOf(code);
    const heading = isPadCode(code) ? undefined : HEADINGS[code];
    if (isPadCode(code) && onPad(code)) return true;
    if (card !== null) hold(code, card);
    else if (game.world.run?.build.potions[potion]) table.press({ index: potion });
    else if (controls.is('endTurn', code)) table.endTurn();
    else if (controls.is('inspect', code)) inspect();
    else if (heading?.x) stepTarget(heading.x);
    else if (heading) stepCard(heading.y);
    else if (picked && isConfirm(code)) table.play(picked);
    else if ((picked || table.isWarned) && code === 'Escape') table.putDown();
    else return isConfirm(code) && table.hurry();
    return true;
  }

  return { onKey, isHolding: held.current !== null };
}
