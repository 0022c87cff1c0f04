import { type Content, type ContentFiles, contentError, type Problem } from '../../content/index.ts';
import { Layers, problemsOf } from '../../packs/layers.ts';
import { LIMITS } from '../../packs/limits.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { PackSounds } from '../../platform/audio/index.ts';
import type { ServedContent } from '../../platform/content.ts';
import { fetchFile } from '../../platform/downloads.ts';
import { readModList } from '../../platform/modList.ts';
import type { Notices } from '../saves/notices.ts';
import type { Opened } from '../saves/open.ts';
import { layArt } from './art/layArt.ts';
import { addStandIns } from './art/standIns.ts';
import { isDailyVisit, leaveForDaily, returnAfterDaily } from './daily.ts';
import { prepareMod } from './prepare.ts';
import { createPackSounds } from './sounds.ts';
import { type Mod, type ModSummary, readMod } from './store.ts';

/** What became of a pack as the page started. */
export interface ModStart {
  /** Or its file's name, where that is all that is known. */
  id: string;
  summary?: ModSummary;
  /** By `lanternfall play`, for this visit only. */
  isServed: boolean;
  /** It is left out for the daily run. */
  isResting: boolean;
  problems: readonly Problem[];
}

/** The packs of this visit. */
export interface StartedMods {
  content: Content;
  /** What a daily run is played on. */
  own: Content;
  starts: ModStart[];
  sounds: PackSounds;
  dress(art: ArtManifest): Promise<void>;
  connect(opened: Opened, notices: Notices): void;
}

type Found = Pick<ModStart, 'id' | 'isServed' | 'problems'> & { mod?: Mod };

async function find(id: string, isServed: boolean, get: () => Promise<Mod | undefined>): Promise<Found> {
  try {
    const mod = await get();
    if (!mod) throw contentError(id, 'whole pack', 'this browser no longer has it: add it again');
    return { id: mod.summary.info.id, isServed, mod, problems: [] };
  } catch (error) {
    return { id, isServed, problems: problemsOf(id, error) };
  }
}

async function fetchServed(index: number): Promise<File> {
  const name = `packs/${index}.zip`;
  try {
    return new File([await fetchFile(name, { cache: 'no-store' })], name);
  } catch (error) {
    if (!(error instanceof Error && error.cause instanceof Response)) throw error;
    const why = error.cause.status === 422 ? await error.cause.text() : 'only lanternfall play --pack serves this';
    throw contentError(name, 'whole pack', why);
  }
}

async function findAll(served: ServedContent, query: URLSearchParams): Promise<Found[]> {
  const listed = readModList().filter(({ isOn }) => isOn);
  let found = await Promise.all(listed.map(({ id }) => find(id, false, () => readMod(id))));
  for (let index = 0; index < Math.min(Number(query.get('packs')), LIMITS.packs); index++) {
    const others = found.flatMap(({ mod }) => mod ?? []);
    const fresh = await find(`--pack ${index + 1}`, true, async () =>
      prepareMod(await fetchServed(index), served, others),
    );
    found = [...found.filter(({ id }) => id !== fresh.id), fresh];
  }
  return found;
}

/** Lays the packs that are on over the game's own content. One with a fault is left out, and the game goes on. */
export async function startMods(served: ServedContent, own: Content, ownFiles: ContentFiles[]): Promise<StartedMods> {
  const query = new URLSearchParams(location.search);
  const [found, isDaily] = await Promise.all([findAll(served, query), isDailyVisit(query)]);
  const layers = new Layers(own, ownFiles);
  const leavesPlay = ({ playPacks }: Content): boolean => playPacks.length === own.playPacks.length;
  const laid: Mod[] = [];
  const starts = found.map(({ mod, ...start }): ModStart => {
    const known = { ...start, summary: mod?.summary, isResting: false };
    try {
      if (mod && layers.lay(mod.files, (content) => !isDaily || leavesPlay(content))) laid.push(mod);
      return { ...known, isResting: mod !== undefined && !laid.includes(mod) };
    } catch (error) {
      // On a daily run it may only be missing a pack that rests.
      return isDaily ? { ...known, isResting: true } : { ...known, problems: problemsOf(start.id, error) };
    }
  });
  const { content } = layers;
  return {
    content,
    own,
    starts,
    sounds: createPackSounds(laid.flatMap(({ recordings }) => recordings)),
    async dress(art) {
      for (const mod of laid) layArt(art, mod.art);
      await addStandIns(art, content, own, new Set(laid.flatMap((mod) => Object.keys(mod.art.files))));
    },
    connect(opened, notices) {
      if (starts.some(({ problems }) => problems.length > 0)) notices.give('modsFailed');
      if (!leavesPlay(content)) leaveForDaily(opened);
      if (!starts.some(({ isResting }) => isResting)) return;
      // What they brought is parked only for the day's run.
      notices.dismiss('parked');
      returnAfterDaily(opened, () => notices.give('modsResting'));
    },
  };
}
