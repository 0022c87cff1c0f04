import type { Content } from '../../../content/index.ts';
import type { Actor, EventOf, EventType, World } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import type { SoundName } from '../sounds.ts';

export interface Cue {
  sound: SoundName;
  /** Where in the place it happens; without this, it plays in the middle. */
  at?: Point | undefined;
  gain?: number;
  semitones?: number;
}

/** For each event a sound's name, or a function that gives none, one or several. */
export type CueTable = {
  [Type in EventType]?: SoundName | ((event: EventOf<Type>, world: World, content: Content) => Cue | Cue[] | null);
};

/** The damage at which a blow sounds its deepest. */
const HEAVY_DAMAGE = 15;

export function placed(sound: SoundName): (at: Point) => Cue {
  return (at) => ({ sound, at });
}

export function whereIs(actor: Actor, { place }: World): Point | undefined {
  return (actor === 'hero' ? place?.avatar : place?.monsters.find(({ id }) => id === actor))?.body;
}

/** Harder blows are louder and lower. */
export function blow(sound: SoundName, damage: number, at: Point | undefined): Cue {
  const weight = Math.min(1, damage / HEAVY_DAMAGE);
  return { sound, at, gain: 0.8 + 0.2 * weight, semitones: 1 - 4 * weight };
}

export function soundsOfMonster(monster: string, { sounds }: Content): Content['sounds']['usualMonster'] {
  return sounds.monsters[monster] ?? sounds.usualMonster;
}

/** A blade meeting whatever this monster is made of. */
export function cutOf(monster: string, content: Content): SoundName {
  return `${soundsOfMonster(monster, content).material}Cut`;
}
