/** Cards that leave the hand fly on as lifeless copies, so that the hand itself never waits for them. */
import './flights.css';
import type { Game } from '../../app/game.ts';
import type { Actor, EventOf, GameEvent } from '../../entities/index.ts';
import { boxOf } from '../../platform/screen.ts';
import { centreOf, type Point } from '../../rules/geometry.ts';
import { faceOf } from '../../systems/queries/index.ts';

const FLIGHT_MS = { played: 560, burnt: 900, discarded: 320, apart: 25 };

function middleOf(element: Element): Point {
  return centreOf(boxOf(element));
}

function middleOfActor({ actorBoxes, viewport: { scale } }: Game, actor: Actor): Point | undefined {
  const box = actorBoxes.get(actor);
  return box && { x: centreOf(box).x * scale, y: centreOf(box).y * scale };
}

function pose({ x, y }: Point, scale: number, degrees = 0): Keyframe {
  return { transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`, easing: 'ease-in-out' };
}

function intoPile(pile: Point): Keyframe {
  return { ...pose(pile, 0.25, 30), opacity: 0.3 };
}

function launch(card: Element, path: Keyframe[], timing: KeyframeAnimationOptions): HTMLElement {
  const ghost = document.createElement('div');
  ghost.className = 'flight';
  ghost.ariaHidden = 'true';
  ghost.append(card.cloneNode(true));
  card.closest('.table')?.append(ghost);
  const start = { ...pose(middleOf(card), 1), easing: 'ease-out' };
  ghost.animate([start, ...path], { ...timing, fill: 'both' }).onfinish = () => ghost.remove();
  return ghost;
}

/** To its target, and then to where it is put away. */
function flyPlayed(game: Game, card: Element, { uid, cardType, target }: EventOf<'cardPlayed'>, pile: Point): void {
  const from = middleOf(card);
  const duel = game.world.run?.duel;
  const aim = middleOfActor(game, cardType === 'Attack' ? target : 'hero') ?? from;
  const spent = duel?.exhaustPile.find((each) => each.uid === uid);
  if (spent && faceOf(game, spent).exhaust) {
    const aloft = { x: (from.x + aim.x) / 2, y: aim.y };
    const path = [{ ...pose(aloft, 0.75), offset: 0.2 }, pose({ ...aloft, y: aloft.y - 24 }, 0.75, -4)];
    launch(card, path, { duration: FLIGHT_MS.burnt }).classList.add('burning');
    return;
  }
  const hasReturned = duel?.hand.some((each) => each.uid === uid);
  const landing = spent
    ? { ...pose(aim, 0), filter: 'brightness(var(--burning, 4))' }
    : intoPile(hasReturned ? from : pile);
  // It is spent in the blow, which it must not hide.
  launch(card, [{ ...pose(aim, 0.18, 8), offset: 0.24, opacity: 0.35 }, landing], { duration: FLIGHT_MS.played });
}

/** Events are heard before the hand is drawn again, so the cards that they took are still there to copy. */
export function flyCards(game: Game, hand: HTMLElement, events: readonly GameEvent[]): void {
  const leavings = events.filter(({ type }) => type === 'cardPlayed' || type === 'turnEnded');
  const pile = leavings.length > 0 && hand.closest('.table')?.querySelector('[data-pile="discard"]');
  if (!pile) return;
  const cardOf = (uid: number): Element | null => hand.querySelector(`[data-uid="${uid}"] .card`);
  for (const event of leavings) {
    if (event.type === 'cardPlayed') {
      const card = cardOf(event.uid);
      if (card) flyPlayed(game, card, event, middleOf(pile));
      continue;
    }
    const discarded = game.world.run?.duel?.discardPile.flatMap(({ uid }) => cardOf(uid) ?? []) ?? [];
    for (const [index, card] of discarded.reverse().entries()) {
      launch(card, [intoPile(middleOf(pile))], { duration: FLIGHT_MS.discarded, delay: index * FLIGHT_MS.apart });
    }
  }
}
