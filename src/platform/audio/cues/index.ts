import type { Content } from '../../../content/index.ts';
import type { EventOf, EventType, World } from '../../../entities/index.ts';
import { ATTACK_CUES } from './attacks.ts';
import { BELL_CUES } from './bell.ts';
import type { Cue, CueTable } from './cue.ts';
import { DUEL_CUES } from './duel.ts';
import { ECHO_CUES } from './echo.ts';
import { GAIN_CUES } from './gains.ts';
import { HERO_CUES } from './hero.ts';
import { JOURNEY_CUES } from './journey.ts';
import { MONSTER_CUES } from './monsters.ts';

export type { Cue };

export const CUES: CueTable = {
  ...JOURNEY_CUES,
  ...HERO_CUES,
  ...ATTACK_CUES,
  ...ECHO_CUES,
  ...MONSTER_CUES,
  ...GAIN_CUES,
  ...DUEL_CUES,
  ...BELL_CUES,
};

export function cuesFor<Type extends EventType>(event: EventOf<Type>, world: World, content: Content): Cue[] {
  const entry: CueTable[Type] = CUES[event.type];
  if (entry === undefined) return [];
  return typeof entry === 'string' ? [{ sound: entry }] : [entry(event, world, content) ?? []].flat();
}
