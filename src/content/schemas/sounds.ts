import { z } from 'zod';
import { id, table } from './common.ts';

const material = z.enum(['flesh', 'jelly', 'fungus', 'iron', 'stone', 'feather', 'spirit']);
const voice = z.enum(['imp', 'slime', 'spore', 'ghost', 'beast', 'boar', 'bird', 'brute']);
const techniqueSound = z.enum([
  'blast',
  'bluntHit',
  'coins',
  'coneFired',
  'dartsFired',
  'doorsSlam',
  'echoChime',
  'echoPluck',
  'fireHit',
  'hex',
  'ironCut',
  'ledgeFall',
  'lightning',
  'miss',
  'paperHit',
  'pour',
  'prick',
  'puff',
  'rally',
  'toll',
]);
const statusSound = z.enum([
  'daunted',
  'vulnerable',
  'strength',
  'burn',
  'thorns',
  'soaked',
  'chill',
  'doom',
  'hex',
  'rally',
  'scorch',
  ...techniqueSound.options,
]);
const monsterSound = z.strictObject({ material, voice });

/** What things sound like. None of it touches the simulation. */
export const soundsSchema = z.strictObject({
  /** The piece that each place plays. A region names its own. */
  music: z.strictObject({ village: id, wilds: id, duel: id, boss: id }),
  /** A blow rings on its `material`, and it dies with its `voice`. */
  monsters: table(monsterSound),
  /** For a monster that is not listed. */
  usualMonster: monsterSound,
  /** How many semitones higher or lower each speaks. */
  speakers: table(z.int().min(-12).max(12)).default({}),
  /** Attacks that do not sound like the rest of their kind. */
  attacks: table(z.enum(['toll', 'horn', 'wail', 'chain', 'scrap', 'furnace', 'whisper', 'brush', 'stamp'])),
  /** Techniques that are more than a card or a blade to the ear. */
  cards: table(techniqueSound),
  /** As it is given, and as it deals damage. One that is not listed sounds as a hex. */
  statuses: table(z.strictObject({ gained: statusSound, blow: statusSound.optional() })),
});
