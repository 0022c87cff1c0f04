import type { Command, Steering } from '../entities/index.ts';

function button(type: 'jump' | 'drop', wasHeld: boolean, pressed: boolean, held: boolean): Command[] {
  const press: Command[] = pressed ? [{ type, held: true }] : [];
  return (pressed || wasHeld) && !held ? [...press, { type, held: false }] : press;
}

/** The commands that change what is held now into what is wanted. */
export function commandsFor(now: Steering, wanted: Steering): Command[] {
  const stick: Command[] = wanted.move === now.move ? [] : [{ type: 'move', direction: wanted.move }];
  return [
    ...stick,
    ...button('jump', now.jumpHeld, wanted.jumpPressed, wanted.jumpHeld),
    ...button('drop', now.dropHeld, wanted.dropPressed, wanted.dropHeld),
  ];
}
