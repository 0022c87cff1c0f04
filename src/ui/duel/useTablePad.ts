import { useRef } from 'preact/hooks';
import { BUMPERS, HEADINGS, PAD } from '../../platform/input/index.ts';
import { clamp, type Point } from '../../rules/geometry.ts';
import { focusOn } from '../focus/move.ts';
import { stepThrough } from './stepThrough.ts';
import type { Table } from './useTable.ts';

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`.table ${selector}`)];
}

/**
 * A pad moves the focus, so that whatever it is on explains itself. Left and right go through the hand, lifting each
 * card; up and down leave it, and from there the table is a menu like any other.
 */
export function useTablePad(table: Table, stepTarget: (step: number) => void): (code: string) => boolean {
  const lastPlace = useRef(0);

  function lift(card: HTMLElement | undefined): void {
    if (!card) return;
    lastPlace.current = all('.hand-card').indexOf(card);
    focusOn(card);
    table.pick({ uid: Number(card.dataset.uid) });
  }

  /** When a card has been played, the one that took its place. */
  function liftAgain(): void {
    const cards = all('.hand-card');
    if (!table.hurry()) lift(cards[clamp(lastPlace.current, 0, cards.length - 1)]);
  }

  function head({ x, y }: Point): boolean {
    const cards = all('.hand-card');
    const [focused] = all(':focus');
    const place = focused ? cards.indexOf(focused) : -1;
    table.putDown();
    if (place < 0 && focused) return false;
    if (y !== 0) focusOn(all(y < 0 ? '.fighter[aria-pressed="true"]' : '.end-turn button')[0]);
    else if (!focused) liftAgain();
    else lift(stepThrough(cards, place, x));
    return true;
  }

  function stepPotion(): void {
    const potions = all('.potion');
    const potion = stepThrough(potions, table.picked?.index ?? -1, 1);
    focusOn(potion);
    if (potion) table.pick({ index: potions.indexOf(potion) });
  }

  return (code) => {
    const [heading, bumped] = [HEADINGS[code], BUMPERS[code]];
    if (heading) return head(heading);
    if (bumped) stepTarget(bumped);
    else if (code === PAD.leftTrigger) stepPotion();
    else if (code === PAD.south && !table.picked && all(':focus').length === 0) liftAgain();
    else return false;
    return true;
  };
}
