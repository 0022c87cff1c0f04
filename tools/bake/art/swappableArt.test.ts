import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkWholeActor, parseJoints } from '../../../src/packs/art/rig.ts';
import { parseSvg } from '../../../src/packs/art/svg.ts';
import { type ArtManifest, heroPortraitUrls, heroRig } from '../../../src/platform/art.ts';

const ART = new URL('../../../public/assets/art/', import.meta.url);

const idsIn = (folder: string) =>
  readdirSync(new URL(folder, ART), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.svg'))
    .map((path) => path.replaceAll('\\', '/').replace('.svg', ''));
const read = (name: string) => parseSvg(readFileSync(new URL(`${name}.svg`, ART), 'utf8'));
const partsOf = (name: string) =>
  parseJoints(read(name).body).map((joint) => ({ ...joint, frame: `${name}/${joint.name}`, silhouette: null }));

const layers = ['heroes', 'held'].flatMap((folder) => idsIn(folder).map((id) => `${folder}/${id}`));
const manifest: ArtManifest = {
  frames: {},
  layers: {},
  packs: {},
  rigFiles: {},
  rigs: Object.fromEntries(layers.map((name) => [name, { height: 50, parts: partsOf(name) }])),
};
const heldAs = (part: string) => idsIn('held').filter((id) => partsOf(`held/${id}`)[0]?.name === part);

const KNIGHT = { class: 'knight', race: 'human', gender: 'm' } as const;
const looks = [
  ...idsIn('heroes/body').flatMap((heroClass) =>
    idsIn('heroes/skin').flatMap((race) => (['m', 'f'] as const).map((gender) => ({ class: heroClass, race, gender }))),
  ),
  ...heldAs('weapon').flatMap((mainHand) => heldAs('off_hand').map((offHand) => ({ ...KNIGHT, mainHand, offHand }))),
];

test('every look is a whole actor with the joints of the plain hero', () => {
  const joint = ({ name, parent, pivot }: { name: string; parent: unknown; pivot: unknown }) => ({
    name,
    parent,
    pivot,
  });
  const plain = partsOf('actors/hero').map(joint);
  expect(looks.length).toBeGreaterThanOrEqual(13 * 5 * 2);
  for (const look of looks) {
    const { parts } = heroRig(manifest, look);
    checkWholeActor(parts.map((part) => ({ ...part, solid: true })));
    expect(new Set(parts.map(({ name }) => name)).size).toBe(parts.length);
    expect(parts.map(joint)).toEqual(expect.arrayContaining(plain));
  }
});

test('all layers share one viewBox, so that their pictures line up', () => {
  expect(new Set(layers.map((name) => read(name).attributes.viewBox)).size).toBe(1);
});

test('the portrait shows what each hand holds', () => {
  const held = (look: Parameters<typeof heroPortraitUrls>[0]) =>
    heroPortraitUrls(look).flatMap((url) => /held\/(\w+)/.exec(url)?.[1] ?? []);
  expect(held(KNIGHT)).toEqual(['bare_hands']);
  expect(held({ ...KNIGHT, mainHand: 'bow', offHand: 'torch' })).toEqual(['bow', 'torch']);
});

test('the height follows the scale of the race', () => {
  expect(heroRig(manifest, KNIGHT).height).toBe(50);
  expect(heroRig(manifest, KNIGHT, { x: 0.84, y: 0.8 }).height).toBe(40);
});

test('a look that has no drawing names the missing file', () => {
  expect(() => heroRig(manifest, { ...KNIGHT, mainHand: 'spoon' })).toThrow('held/spoon.svg');
});

test('the Wilds have every tile and backdrop layer of the Old Crypt', () => {
  // Drips hang only in dungeons.
  const outdoors = idsIn('crypt/tiles').filter((id) => !id.startsWith('drip_'));
  expect(idsIn('wilds/tiles')).toEqual(expect.arrayContaining(outdoors));
  expect(idsIn('wilds/backdrop')).toEqual(idsIn('crypt/backdrop'));
});
