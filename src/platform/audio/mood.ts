/** Which music the world calls for. */
import type { Content } from '../../content/index.ts';
import { type Duel, isFighting, type Place, type World } from '../../entities/index.ts';
import { VIEW } from '../../rules/units.ts';
import { PIECE_NAMES, type PieceName } from './manifest.ts';

export interface Mood {
  /** Null for silence. */
  piece: PieceName | null;
  /** Whether the piece's second layer is in. */
  driven: boolean;
}

export const TITLE_MOOD: Mood = { piece: 'village', driven: false };

/** A plain duel that lasts until this round has become a struggle. */
const LONG_DUEL_ROUND = 3;
/** For a region that has no piece of its own name. */
const USUAL_DUNGEON = 'crypt';

function duelMood({ kind, round, phase }: Duel): Mood {
  const driven = phase !== 'won' && (kind !== 'duel' || round >= LONG_DUEL_ROUND);
  return { piece: kind === 'boss' ? 'boss' : 'duel', driven };
}

function isBeset({ monsters, camera }: Place): boolean {
  return monsters.some((monster) => isFighting(monster) && Math.abs(monster.body.x - camera.x) < VIEW.w / 2);
}

export function moodOf({ run, place }: World, { bosses }: Content): Mood {
  if (!place) return TITLE_MOOD;
  if (!run) return { piece: 'village', driven: true };
  if (run.ending) return { piece: null, driven: false };
  if (run.duel) return duelMood(run.duel);
  if (run.kind === 'wilds') return { piece: 'wilds', driven: isBeset(place) };
  const boss = place.encounter && place.monsters.find(({ kind, state }) => bosses.has(kind) && state !== 'dead');
  if (boss) return { piece: 'boss', driven: boss.enraged };
  const piece = PIECE_NAMES.find((name) => name === place.map.region) ?? USUAL_DUNGEON;
  return { piece, driven: place.encounter !== null };
}
