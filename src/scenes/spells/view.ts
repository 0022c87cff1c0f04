import type { Conjured, EventOf, KindState, Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import type { ActiveKinds, Halo } from '../../systems/queries/index.ts';
import type { Particle } from '../effects/particles.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

/**
 * Behind the terrain, which hides what a circle has underground; behind the monsters, first what lies on the floor and
 * then what is solid; and in front of them, what a crowd may fade.
 */
export type Layer = 'behind' | 'floor' | 'companions' | 'air';

export type Fired = EventOf<'activeFired'>;
export type Burst = EventOf<'activeBurst'>;
export type Bolt = EventOf<'boltStruck'>;
/** A place that goes along with the hero's middle. */
export type OnHero = Pick<Particle, 'x' | 'y' | 'rides'>;

/** A conjured thing as it is in this frame. */
export interface ShownThing<State extends KindState = KindState> {
  thing: Conjured<State>;
  at: Point;
  ageMs: number;
  /** Endless for a companion. */
  leftMs: number;
  /** When its active last fired. */
  fired?: Fired;
}

interface ThingView<State extends KindState> {
  behind?(picture: Picture, shown: ShownThing<State>): void;
  floor?(picture: Picture, shown: ShownThing<State>): void;
  companions?(picture: Picture, shown: ShownThing<State>): void;
  air?(picture: Picture, shown: ShownThing<State>): void;
}

export type Look<State extends KindState = KindState> = (picture: Picture, shown: ShownThing<State>) => void;

/** How one kind of active looks in real time. */
export interface ActiveView {
  /** Thrown up as it fires. */
  cast?(fired: Fired, onHero: OnHero): Particle[];
  /** By the name of each of the kind's forms, and then by layer. */
  things?: Record<string, ThingView<KindState>>;
  halo?: Partial<Record<Layer, (picture: Picture, halo: Halo, place: Place) => void>>;
  /** For as long as each `boltStruck` of its own is seen. */
  paintBolt?(picture: Picture, bolt: Bolt): void;
  /** Thrown up by each `activeBurst` of its own. */
  burst?(burst: Burst): Particle[];
  /** What looks different while a behaviour is switched on, by the name of its field. */
  variants?: Record<string, Omit<ActiveView, 'variants'>>;
}

/** The state of each thing that a kind conjures. */
export type FormsOf<Kind extends keyof ActiveKinds> = ReturnType<
  NonNullable<ActiveKinds[Kind]['forms']>[number]['create']
>;

/** The view of a kind, which must draw each of that kind's forms. */
export type ViewOf<Kind extends keyof ActiveKinds> = Omit<ActiveView, 'things'> &
  ([FormsOf<Kind>] extends [never]
    ? unknown
    : { things: { [State in FormsOf<Kind> as State['kind']]: ThingView<State> } });

export function sinceFired({ now }: Picture, { fired }: ShownThing): number {
  return now - (fired?.t ?? Number.NEGATIVE_INFINITY);
}

/** The hero's middle, where it is drawn. */
export function heroShownAt({ game }: Pick<Picture, 'game'>): Point {
  const body = game.world.place?.avatar.body;
  const { x, y } = body ? game.drawnAt(body) : { x: 0, y: 0 };
  return { x, y: y - game.content.rules.movement.bodyPx.h / 2 };
}

export function headingOf({ vx, vy }: Conjured): number {
  return Math.atan2(vy, vx);
}

/** What an active that waits for a move carries beside the hero while it is ready. `x` is ahead of the hero's middle. */
export function carried(name: string, x: number, y: number, scale = 1): ActiveView['halo'] {
  return {
    air(picture, _, { avatar: { facing } }) {
      const hero = heroShownAt(picture);
      const bob = 2 * wave(picture.now, 900);
      picture.pen.draw({ name, x: hero.x + x * facing, y: hero.y + y + bob, scale, scaleX: facing });
    },
  };
}

/** A dart, its right way up, whichever way it flies. */
export function flying(name: string): Look {
  return ({ pen }, { thing, at, ageMs }) => {
    const scaleY = (thing.vx < 0 ? -1 : 1) * (1 + 0.1 * wave(ageMs, 140));
    pen.draw({ name, ...at, turn: headingOf(thing), scaleY });
  };
}
