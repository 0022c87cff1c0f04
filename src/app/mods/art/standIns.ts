import { actNumbered, type Content } from '../../../content/index.ts';
import { drawingsOf } from '../../../packs/art/needed.ts';
import { type ArtManifest, COMMON_PACK, STAND_IN } from '../../../platform/art.ts';
import { aliasArtFile } from '../../../platform/artFiles.ts';
import { clamp } from '../../../rules/geometry.ts';
import { BLANKS, dollOf } from './blanks.ts';
import { drawArt } from './drawArt.ts';
import { regionOfDrawing } from './drawnArt.ts';
import { layArt } from './layArt.ts';

const DOLL = { stepPx: 16, least: 32, most: 160 };
const HERO_LAYER = /^(heroes|held)\//;

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

function samePicture(name: string, source: string): void {
  aliasArtFile(`${name}.webp`, `${source}.webp`);
}

/** Makes `name` another name for a frame or a layer, in the pack that it would be loaded with. */
function sameFrame(art: ArtManifest, name: string, source: string): void {
  const from = Object.values(art.packs)
    .flat()
    .find(({ cuts }) => source in cuts);
  const cut = from?.cuts[source];
  if (!from || !cut) return;
  const pack = regionOfDrawing(name) ?? COMMON_PACK;
  const sheets = art.packs[pack] ?? [];
  // A texture goes by its file's name, so two packs cannot share one.
  const file = `${pack}:${from.file}`;
  const sheet = sheets.find((each) => each.file === from.file || each.file === file) ?? { file, cuts: {} };
  aliasArtFile(file, from.file);
  sheet.cuts[name] = cut;
  art.packs[pack] = sheets.includes(sheet) ? sheets : [...sheets, sheet];
  const [frame, layer] = [art.frames[source], art.layers[source]];
  if (frame) art.frames[name] = frame;
  if (layer) art.layers[name] = layer;
}

/** A new region takes from the first one whatever it has not drawn itself. */
function lendScenery(art: ArtManifest, region: string, lender: string, needed: readonly string[]): void {
  const lent = [art.frames, art.layers].flatMap(Object.keys).filter((name) => regionOfDrawing(name) === lender);
  const named = needed.filter((name) => regionOfDrawing(name) === region);
  for (const name of [...named, ...lent.map((each) => region + each.slice(lender.length))]) {
    if (name in art.frames || name in art.layers) continue;
    const twin = lender + name.slice(region.length);
    const source = lent.includes(twin) ? twin : lent.find((each) => folderOf(each) === folderOf(twin));
    sameFrame(art, name, source ?? STAND_IN);
    if (source) samePicture(name, source);
  }
}

/** The first of the game's own that is worn or held in the same way. */
function likeLayer(name: string, content: Content, own: readonly string[]): string | undefined {
  function wayOf(layer: string): string {
    const item = layer.startsWith('held/') ? content.items.find(layer.slice('held/'.length)) : undefined;
    return folderOf(layer) + (item ? `${item.slot} ${Boolean(item.ammoKind)}` : (/_[mf]$/.exec(layer)?.[0] ?? ''));
  }
  return own.find((layer) => wayOf(layer) === wayOf(name)) ?? own.find((layer) => folderOf(layer) === folderOf(name));
}

function dollFor(name: string, { monsters }: Content): number {
  const height = monsters.find(name.slice('actors/'.length))?.height ?? 3 * DOLL.stepPx;
  return clamp(Math.round(height / DOLL.stepPx) * DOLL.stepPx, DOLL.least, DOLL.most);
}

function blankFor(name: string): string {
  const [folder = ''] = name.split('/');
  return folder in BLANKS ? `${folder}/stand_in` : STAND_IN;
}

/** Gives a stand-in to each drawing that `content` needs and nothing has. `own` is the content without packs. */
export async function addStandIns(
  art: ArtManifest,
  content: Content,
  own: Content,
  pictures: ReadonlySet<string>,
): Promise<void> {
  const shipped = new Set(drawingsOf(own));
  const isDrawn = (name: string): boolean =>
    shipped.has(name) ||
    pictures.has(`${name}.webp`) ||
    [art.frames, art.layers, art.packs, art.rigFiles].some((each) => name in each);
  const missing = [...new Set(drawingsOf(content))].filter((name) => !isDrawn(name));
  const actors = missing.filter((name) => name.startsWith('actors/'));
  const layers = missing.filter((name) => HERO_LAYER.test(name));
  const plain = missing.filter((name) => !actors.includes(name) && !layers.includes(name) && !regionOfDrawing(name));
  const wanted = new Set([STAND_IN, ...plain.map(blankFor)]);
  const blanks = Object.entries(BLANKS).map(([folder, svg]) => [`${folder}/stand_in`, svg]);
  const dolls = actors
    .map((name) => dollFor(name, content))
    .map((height) => [`actors/stand_in_${height}`, dollOf(height)]);
  layArt(
    art,
    await drawArt(
      'stand-ins',
      Object.fromEntries([...blanks.filter(([name = '']) => wanted.has(name)), ...dolls]),
      art,
    ),
  );

  function sameRig(id: string, source: string | undefined, folder = ''): void {
    const rig = source && art.rigs[source];
    if (!rig) return;
    art.rigs[id] = rig;
    samePicture(folder + id, folder + source);
  }
  for (const name of actors) sameRig(name.slice('actors/'.length), `stand_in_${dollFor(name, content)}`, 'portraits/');
  for (const name of layers) sameRig(name, likeLayer(name, content, [...shipped]));
  for (const name of plain) {
    samePicture(name, blankFor(name));
    if (name.startsWith('cards/')) sameFrame(art, name.replace('cards', 'miniatures'), 'miniatures/stand_in');
    else sameFrame(art, name, blankFor(name));
  }
  const scenery = missing.filter((name) => !layers.includes(name));
  const regions = [
    ...content.scenery.ids().filter((id) => !own.scenery.has(id)),
    ...scenery.flatMap((name) => regionOfDrawing(name) ?? []),
  ];
  for (const region of new Set(regions)) lendScenery(art, region, actNumbered(own, 1).regions[0], scenery);
}
