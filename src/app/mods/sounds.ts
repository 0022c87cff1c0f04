import { contentError } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import { LIMITS } from '../../packs/limits.ts';
import type { Recording } from '../../packs/recordings.ts';
import type { Clip } from '../../platform/audio/clip.ts';
import { type PackSounds, WHOLE } from '../../platform/audio/index.ts';
import { decodeClip } from '../../platform/audio/load.ts';
import { SOUNDS } from '../../platform/audio/sounds.ts';

export interface TimedRecording extends Recording {
  ms: number;
}

/** Only the length is wanted, and the lowest rate takes the least memory. */
const MEASURING_RATE = 8000;
const NAMED = /^music\/[\w-]+$|^sounds\/(cards|monsters|attacks|statuses)\/[\w-]+$/;

/** The recordings that the game has a use for and this browser can play. Rejects with a `ContentError`. */
export async function checkRecordings(
  all: readonly Recording[],
): Promise<{ recordings: TimedRecording[]; warnings: string[] }> {
  const effects = new Set(Object.keys(SOUNDS).map((name) => `sounds/${name.toLowerCase()}`));
  const recordings: TimedRecording[] = [];
  const warnings: string[] = [];
  let allSeconds = 0;
  for (const recording of all) {
    const { name, file, bytes } = recording;
    if (!NAMED.test(name) && !effects.has(name)) {
      warnings.push(`${file} is not played: the game has no sound of this name`);
      continue;
    }
    const decoder = new OfflineAudioContext(1, 1, MEASURING_RATE);
    const seconds = (await decoder.decodeAudioData(new Uint8Array(bytes).buffer).catch(() => null))?.duration;
    if (!seconds) {
      warnings.push(`${file} is not played: this browser cannot decode it`);
      continue;
    }
    const isMusic = name.startsWith('music/');
    const { music, sound, allSounds } = LIMITS.seconds;
    const most = isMusic ? music : sound;
    if (seconds > most) throw contentError(file, 'whole file', `it is longer than the limit of ${most} s`);
    allSeconds += isMusic ? 0 : seconds;
    if (allSeconds > allSounds)
      throw contentError(file, 'whole file', `with this, the sounds pass the limit of ${allSounds} s`);
    recordings.push({ ...recording, ms: seconds * 1000 });
  }
  return { recordings, warnings };
}

function subjectOf(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'cardPlayed':
      return `cards/${event.card}`;
    case 'monsterDied':
      return `monsters/${event.monster}`;
    case 'monsterStruck':
      return `attacks/${event.attack}`;
    case 'statusGained':
      return `statuses/${event.status}`;
    default:
      return undefined;
  }
}

/** Of two recordings with one name, the later is heard. */
export function createPackSounds(all: readonly TimedRecording[]): PackSounds {
  const recordings = new Map(all.map((each) => [each.name, each]));
  const effects = new Map<string, Clip>();
  const load = ({ bytes, ms }: TimedRecording, span: string): Promise<Clip> =>
    decodeClip(new Uint8Array(bytes).buffer, { [span]: [0, ms] });
  const effect = (name?: string) => effects.get(`sounds/${name}`.toLowerCase());
  return {
    async load() {
      const sounds = [...recordings].filter(([name]) => name.startsWith('sounds/'));
      await Promise.allSettled(sounds.map(async ([name, each]) => effects.set(name, await load(each, WHOLE))));
    },
    effect,
    effectOf: (event) => effect(subjectOf(event)),
    piece(name) {
      const recording = recordings.get(`music/${name.toLowerCase()}`);
      return recording && load(recording, 'theme');
    },
  };
}
