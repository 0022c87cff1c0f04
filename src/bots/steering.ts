import type { Command, Steering } from '../entities/index.ts';

function workButton(
  commands: Command[],
  type: 'jump' | 'drop',
  wasHeld: boolean,
  pressed: boolean,
  held: boolean,
): void {
  if (pressed) commands.push({ type, held: true });
  if ((pressed || wasHeld) && !held) commands.push({ type, held: false });
}

/** The commands that change what is held now into what is wanted. */
export function commandsFor(now: Steering, wanted: Steering): Command[] {
  const commands: Command[] = wanted.move === now.move ? [] : [{ type: 'move', direction: wanted.move }];
  workButton(commands, 'jump', now.jumpHeld, wanted.jumpPressed, wanted.jumpHeld);
  workButton(commands, 'drop', now.dropHeld, wanted.dropPressed, wanted.dropHeld);
  return commands;
}
