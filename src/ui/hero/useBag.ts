import { useState } from 'preact/hooks';
import type { Game } from '../../app/game.ts';
import type { ItemKind, Slot } from '../../content/index.ts';
import type { Command, Gear, Habit, Hero, Refusal } from '../../entities/index.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { isUpgrade } from '../items/index.ts';

/** A cell of the bag's page. */
export type Spot = { slot: Slot } | { index: number } | { habit: Habit };

export interface BagAction {
  verb: 'equip' | 'unequip' | 'choose' | 'eat' | 'drink' | 'read';
  command: Command;
}

const USES: Partial<Record<ItemKind, BagAction['verb']>> = { food: 'eat', drink: 'drink', scroll: 'read' };

export function isSameSpot(one: Spot | null, other: Spot): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function gearAt({ equipment, bag }: Hero, spot: Spot): Gear | undefined {
  if ('habit' in spot) return undefined;
  return 'slot' in spot ? equipment[spot.slot] : bag[spot.index];
}

/** The one thing that can be done with what is there. */
export function actionAt(game: Game, spot: Spot): BagAction | null {
  const hero = heroOf(game);
  const gear = gearAt(hero, spot);
  if (!gear || 'habit' in spot) return null;
  if ('slot' in spot) return { verb: 'unequip', command: { type: 'unequip', ...spot } };
  const { kind, slot } = game.content.items.get(gear.item);
  if (slot) return { verb: 'equip', command: { type: 'equip', ...spot } };
  if (kind === 'ammo') return hero.ammo === gear.item ? null : { verb: 'choose', command: { type: 'equip', ...spot } };
  const verb = USES[kind];
  return verb ? { verb, command: { type: 'useItem', ...spot } } : null;
}

function attempt(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null = null;
  const stop = game.events.listen((events) => {
    refusal = events.find((event) => event.type === 'commandRefused')?.reason ?? null;
  });
  game.send(command);
  stop();
  return refusal;
}

/** Where gear is after an action. Null once it is used up, so that a press too many does not use what slid into its place. */
function followed(game: Game, gear: Gear, { verb }: BagAction): Spot | null {
  const { slot } = game.content.items.get(gear.item);
  if (slot && verb === 'equip') return { slot };
  const index = heroOf(game).bag.findLastIndex(({ item }) => item === gear.item);
  return index < 0 ? null : { index };
}

export interface BagState {
  hero: Hero;
  spot: Spot | null;
  refusal: Refusal | null;
  select(spot: Spot): void;
  /** Does the action of the selected spot. */
  act(): void;
}

export function useBag(wasAskedFor: boolean): BagState {
  const ui = useUi();
  const { game, controls } = ui;
  const hero = useWatch(heroOf);
  const [{ spot, refusal }, show] = useState<Pick<BagState, 'spot' | 'refusal'>>(() => {
    // The action's button would lie under a thumb that was on Jump as the game paused.
    if (controls.device === 'touch' && !wasAskedFor) return { spot: null, refusal: null };
    const better = hero.bag.findIndex((gear) => isUpgrade(ui, game, gear));
    return { spot: hero.bag.length > 0 ? { index: Math.max(0, better) } : { slot: 'mainHand' }, refusal: null };
  });

  function act(): void {
    const [gear, action] = spot ? [gearAt(hero, spot), actionAt(game, spot)] : [];
    if (!gear || !action) return;
    const refusal = attempt(game, action.command);
    show({ spot: refusal ? spot : followed(game, gear, action), refusal });
    // A return scroll ends the trip, and its result must not wait behind the menu.
    if (!refusal && action.verb === 'read') game.setPaused(false);
  }

  function select(next: Spot): void {
    show((shown) => (isSameSpot(shown.spot, next) ? shown : { spot: next, refusal: null }));
  }

  return { hero, spot, refusal, select, act };
}
