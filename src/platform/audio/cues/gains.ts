/** What the hero picks up, and how the build grows. */
import { type CueTable, placed } from './cue.ts';

export const GAIN_CUES: CueTable = {
  // A heart is heard as healing, and an item as it is found.
  pickupCollected: ({ kind }) => {
    if (kind === 'ember') return { sound: 'ember' };
    return kind === 'credit' ? { sound: 'coins', gain: 0.6 } : null;
  },
  boxOpened: placed('boxOpen'),
  lanternFilled: 'lanternFilled',
  offerOpened: 'deal',
  offerChosen: 'chosen',
  offerRerolled: 'shuffle',
  offerSkipped: 'back',
  cardRaised: 'chosen',
  cardAwakened: 'awakening',
  techniqueGained: 'chosen',
  cardUpgraded: 'upgrade',
  cardRemoved: () => ({ sound: 'exhaust', semitones: -4 }),
  relicGained: 'relic',
  deedDone: 'deedDone',
  relicsOffered: 'omen',
  relicChosen: ({ relic }) => (relic === null ? { sound: 'back' } : null),
  statusInflicted: () => ({ sound: 'puff' }),
  potionGained: 'bottle',
  potionDrunk: 'potion',
  potionDiscarded: 'pour',
  goldGained: 'coins',
  rewardChosen: ({ card }) => ({ sound: card === null ? 'back' : 'chosen' }),
};
