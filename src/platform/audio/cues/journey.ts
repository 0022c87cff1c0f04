/** Rooms, doors, bosses and the stops on the way. */
import { type CueTable, placed } from './cue.ts';

/** Each step of a rule climbs the music's scale. */
const STEP_SEMITONES = [0, 3, 5, 7];

export const JOURNEY_CUES: CueTable = {
  // A stray movement key in a menu is not worth a scolding.
  commandRefused: ({ reason }) => (reason === 'notNow' || reason === 'nothingInReach' ? null : { sound: 'refusal' }),
  villageEntered: 'homecoming',
  serviceOpened: 'greeting',
  tripStarted: 'milestone',
  milestoneReached: 'milestone',
  purseLeft: 'coins',
  personFound: 'omen',
  personFreed: 'prize',
  personRescued: 'rollPassed',
  outfitChanged: ({ isTaken }) => ({ sound: isTaken ? 'prize' : 'greeting' }),
  actStarted: ({ act }) => ({ sound: act > 1 ? 'stair' : 'actStart' }),
  heroWarped: 'warp',
  draughtCaught: 'draught',
  prizeWon: 'prize',
  roomRuleBegan: 'ruleStated',
  roomRuleAdvanced: ({ done }) => ({ sound: 'ruleStep', semitones: STEP_SEMITONES[done - 1] ?? 10 }),
  roomRuleWaned: 'ruleWanes',
  roomRuleKept: 'ruleKept',
  roomRuleBroken: 'ruleBroken',
  secretHeard: placed('moths'),
  secretFound: 'sealOpened',
  mimicWoke: placed('mimicSnap'),
  wagerSettled: ({ won }) => ({ sound: won ? 'rollPassed' : 'rollFailed' }),
  roomSealed: 'doorsSlam',
  roomSecured: 'doorsFall',
  visitStarted: ({ kind }) => ({ sound: kind }),
  // What an option gives is heard by its own event.
  optionChosen: ({ roll, gold }) => {
    if (roll) return { sound: roll.passed ? 'rollPassed' : 'rollFailed' };
    return gold > 0 ? { sound: 'coins' } : null;
  },
  lanternLit: placed('lanternFlare'),
  lanternDied: placed('lanternOut'),
  ledgeCracked: placed('ledgeCrack'),
  stalkSprang: placed('stalkSpring'),
  pageTurned: placed('pageSweep'),
  pageFell: placed('pageSlap'),
  ledgeFell: placed('ledgeFall'),
  tideTurned: ({ rising }) => ({ sound: rising ? 'tideIn' : 'tideOut' }),
  heroSplashed: placed('splash'),
  exitOpened: 'exitOpened',
  bossDoorOpened: 'sealOpened',
  bossAppeared: 'bossEntrance',
  bossEnraged: 'bossRoar',
  columnErupted: 'column',
  bossBroken: 'bossBroken',
  bossBeaten: ({ bonus }) => (bonus > 0 ? { sound: 'coins' } : null),
  bossRested: 'lordRests',
  endingReached: 'lordRests',
  runEnded: ({ outcome, banked }, { run }) => {
    if (outcome === 'died') return null;
    if (outcome === 'cleared') return { sound: 'cleared' };
    if (run?.kind !== 'wilds') return { sound: 'extraction' };
    return banked > 0 ? { sound: 'banked' } : null;
  },
};
