/** Which music the world calls for. */
import type { Content } from '../../content/index.ts';
import { type Duel, isFighting, type Place, type World } from '../../entities/index.ts';
import { VIEW } from '../../rules/units.ts';

export interface Mood {
  /** Null for silence. */
  piece: string | null;
  /** Whether the piece's second layer is in. */
  driven: boolean;
}

export function titleMood({ sounds }: Content): Mood {
  return { piece: sounds.music.village, driven: false };
}

/** A plain duel that lasts until this round has become a struggle. */
const LONG_DUEL_ROUND = 3;

function bossPiece({ monsters }: Place, { bosses, sounds }: Content): string {
  const [own] = monsters.flatMap(({ kind }) => bosses.find(kind)?.music ?? []);
  return own ?? sounds.music.boss;
}

function duelMood({ kind, round, phase }: Duel, place: Place, content: Content): Mood {
  const driven = phase !== 'won' && (kind !== 'duel' || round >= LONG_DUEL_ROUND);
  return { piece: kind === 'boss' ? bossPiece(place, content) : content.sounds.music.duel, driven };
}

function isBeset({ monsters, camera }: Place): boolean {
  return monsters.some((monster) => isFighting(monster) && Math.abs(monster.body.x - camera.x) < VIEW.w / 2);
}

export function moodOf({ run, place }: World, content: Content): Mood {
  const { bosses, regions, sounds } = content;
  if (!place) return titleMood(content);
  if (!run) return { piece: sounds.music.village, driven: true };
  if (run.ending) return { piece: null, driven: false };
  // The lantern song, for a lord who goes and for an ending. The verdict is given in silence.
  const scene = run.story?.scene?.kind;
  if (scene) return { piece: scene === 'verdict' ? null : sounds.music.village, driven: scene === 'ending' };
  // The bell only holds its breath: the fight's own music goes on under it.
  if (run.duel && run.duel.kind !== 'bell') return duelMood(run.duel, place, content);
  if (run.kind === 'wilds') return { piece: sounds.music.wilds, driven: isBeset(place) };
  const boss = place.encounter && place.monsters.find(({ kind, state }) => bosses.has(kind) && state !== 'dead');
  if (boss) return { piece: bossPiece(place, content), driven: boss.bossPhase > 0 };
  return { piece: regions.get(place.map.region).music, driven: place.encounter !== null };
}
