import { expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { WEAPON } from '../../../content/index.ts';
import { cuesFor } from './index.ts';

const place = { avatar: { body: { x: 100, y: 50 } }, monsters: [{ id: 7, kind: 'slime', body: { x: 400, y: 60 } }] };
const holding = (item) => ({ place, home: { heroId: 1, heroes: [{ id: 1, equipment: { mainHand: { item } } }] } });
const cues = (type, fields = {}, world = holding('worn_sword')) => cuesFor({ t: 0, type, ...fields }, world, content);
const cue = (...given) => cues(...given)[0] ?? null;
const namesOf = (heard) => heard.map(({ sound }) => sound);

test('an event without an entry is silent', () => {
  expect(cue('runClosed')).toBeNull();
});

test('each size of blow has its own sound, and larger ones use the last', () => {
  const sounds = [1, 2, 3, 4, 6].map((quarters) => cue('heroHurt', { quarters }).sound);
  expect(sounds).toEqual(['hurt1', 'hurt2', 'hurt3', 'hurt4', 'hurt4']);
});

test('an actor is heard where its body is, or in the middle once it is gone', () => {
  expect(cue('swingStarted').at).toMatchObject({ x: 100, y: 50 });
  expect(cue('blockGained', { target: 7 }).at).toMatchObject({ x: 400, y: 60 });
  expect(cue('blockGained', { target: 8 })).toEqual({ sound: 'blockGained', at: undefined });
});

test('an enemy that attacks is heard to strike, and one that defends to brace', () => {
  expect(cue('enemyActed', { id: 7, intent: 'Attack' }).sound).toBe('swipe');
  expect(cue('enemyActed', { id: 7, intent: 'Defend' }).sound).toBe('brace');
});

test('only a roll that misses a monster is heard as a miss', () => {
  expect(cue('attackRolled', { hit: false, target: 7 }).sound).toBe('miss');
  expect(cue('attackRolled', { hit: true, target: 7 })).toBeNull();
  expect(cue('attackRolled', { hit: false, target: 'hero' })).toBeNull();
});

test('a harder blow is louder and lower', () => {
  const [light, heavy] = [1, 12].map((damage) => cue('monsterHurt', { by: WEAPON, damage }));
  expect(heavy.gain).toBeGreaterThan(light.gain);
  expect(heavy.semitones).toBeLessThan(light.semitones);
});

test('a hit sounds like what dealt it, and a card without a sound of its own is still heard', () => {
  const sounds = [WEAPON, 'prayer_beads', 'unheard_of'].map((by) => cue('monsterHurt', { by, damage: 3 }).sound);
  expect(sounds).toEqual(['fleshCut', 'woodHit', 'gustHit']);
});

test('a duel blow that block stops sounds different', () => {
  expect(cue('duelHit', { target: 7, damage: 0 }).sound).toBe('blockedHit');
  expect(cue('duelHit', { target: 7, damage: 1 }).sound).toBe('duelHit');
});

test('a bow is heard by its string and its arrow, never as a blade', () => {
  expect(cue('swingStarted', { style: 'shot' })).toBeNull();
  const heard = [cue('bowDrawn'), cue('arrowShot'), cue('monsterHurt', { by: 'arrow', damage: 5 })];
  expect(heard.map(({ sound }) => sound)).toEqual(['bowDraw', 'bowRelease', 'arrowHit']);
});

test('food is eaten and wine is drunk, and a talisman is heard only as the rising', () => {
  const sounds = ['rice_ball', 'rice_wine', 'phoenix_talisman'].map((item) => cue('itemUsed', { item })?.sound);
  expect(sounds).toEqual(['eat', 'drink', undefined]);
});

test('the anvil tells success from failure', () => {
  expect([true, false].map((success) => cue('enchantTried', { success }).sound)).toEqual(['anvilSuccess', 'anvilFail']);
});

test('a walk home from the Wilds is heard only if it banks something', () => {
  const home = (banked) => cue('runEnded', { outcome: 'extracted', banked }, { run: { kind: 'wilds' } });
  expect([home(40), home(0)]).toEqual([{ sound: 'banked' }, null]);
  expect(cue('runEnded', { outcome: 'extracted', banked: 0 }).sound).toBe('extraction');
  expect(cue('runEnded', { outcome: 'died', banked: 40 })).toBeNull();
});

test('a burst, a wave, the stair and a cleared run each have a sound of their own', () => {
  const struck = ['swell', 'royal_ripple', 'stab'].map((attack) => cue('monsterStruck', { attack }).sound);
  expect(struck).toEqual(['burst', 'wave', 'swipe']);
  expect([1, 2].map((act) => cue('actStarted', { act }).sound)).toEqual(['actStart', 'stair']);
  expect(cue('runEnded', { outcome: 'cleared' }).sound).toBe('cleared');
});

test('a blade rings on what the monster is made of', () => {
  const monsters = ['goblin', 'slime', 'orange_mushroom', 'hobgoblin', 'troll', 'crow', 'wisp'];
  const heard = monsters.flatMap((monster) => cues('monsterHurt', { by: WEAPON, monster, damage: 3 }));
  expect(namesOf(heard)).toEqual([
    'fleshCut',
    'jellyCut',
    'fungusCut',
    'ironCut',
    'stoneCut',
    'featherCut',
    'spiritCut',
  ]);
});

test('a mace thuds over the material, and a heavier weapon swings lower', () => {
  const heard = cues('monsterHurt', { by: WEAPON, monster: 'hobgoblin', damage: 3 }, holding('mace'));
  expect(namesOf(heard)).toEqual(['bluntHit', 'ironCut']);
  const [dagger, sword, axe] = ['dagger', 'iron_sword', 'great_axe'].map((item) =>
    cue('swingStarted', {}, holding(item)),
  );
  expect(dagger.semitones).toBeGreaterThan(sword.semitones);
  expect(sword.semitones).toBeGreaterThan(axe.semitones);
});

test('a monster dies in its own voice, which is deeper in a larger one', () => {
  const [orc, ogre, crow] = ['orc', 'ogre', 'crow'].map((monster) => cue('monsterDied', { monster }));
  expect(namesOf([orc, ogre, crow])).toEqual(['bruteDeath', 'bruteDeath', 'birdDeath']);
  expect(ogre.semitones).toBeLessThan(orc.semitones);
});

test('an attack with a sound of its own does not use that of its kind', () => {
  expect(cue('monsterStruck', { attack: 'toll' }).sound).toBe('toll');
});

test('an active played in a duel is heard as itself, awakened or not', () => {
  const heard = (card, cardType) => namesOf(cues('cardPlayed', { card, cardType }));
  expect(heard('thunder_rod', 'Attack')).toEqual(['attackPlayed', 'chainFired']);
  expect(heard('thunder_general', 'Attack')).toEqual(['attackPlayed', 'chainAwakened']);
  expect(heard('defend', 'Skill')).toEqual(['skillPlayed']);
});

test('a technique that conjures something is heard as that, and a Power each time it fires', () => {
  const sources = [shipped.cards, shipped.relics, shipped.classes, shipped.items];
  expect(Object.keys(shipped.sounds.cards).filter((id) => !sources.some((each) => each.has(id)))).toEqual([]);
  expect(namesOf(cues('cardPlayed', { card: 'finale', cardType: 'Attack' }))).toEqual(['attackPlayed', 'toll']);
  expect(namesOf(cues('triggerFired', { source: 'sapsal_dog' }))).toEqual(['glint', 'houndFired']);
  expect(namesOf(cues('triggerFired', { source: 'flint' }))).toEqual(['glint']);
});

test("a duel's blow rings on the enemy's material, and Burn and Thorns are no blows", () => {
  const heard = (source) => namesOf(cues('duelHit', { target: 7, damage: 2, source }));
  expect(['strike', 'burn', 'thorns'].map(heard)).toEqual([['duelHit', 'jellyCut'], ['scorch'], ['prick']]);
  expect(['finale', 'haetae'].map(heard)).toEqual([['duelHit'], ['duelHit', 'biteHit']]);
});

test("an event's die tells a pass from a failure, and a purchase rings", () => {
  const options = [
    { roll: { passed: true } },
    { roll: { passed: false } },
    { roll: null, gold: 30 },
    { roll: null, gold: 0 },
  ];
  expect(options.map((option) => cue('optionChosen', option)?.sound)).toEqual([
    'rollPassed',
    'rollFailed',
    'coins',
    undefined,
  ]);
});
