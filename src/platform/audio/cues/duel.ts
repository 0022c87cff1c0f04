import { blow, type CueTable, whereIs } from './cue.ts';

export const DUEL_CUES: CueTable = {
  duelStarted: 'duelStart',
  turnStarted: 'turnStart',
  turnEnded: 'turnEnd',
  cardsDrawn: ({ count }) => (count === 0 ? null : { sound: count > 2 ? 'deal' : 'draw' }),
  deckShuffled: 'shuffle',
  targetChanged: 'hover',
  cardPlayed: 'attackPlayed',
  enemyActed: ({ id, intent }, world) => ({ sound: intent === 'Attack' ? 'swipe' : 'brace', at: whereIs(id, world) }),
  duelHit: ({ target, damage }, world) => blow(damage > 0 ? 'duelHit' : 'blockedHit', damage, whereIs(target, world)),
  blockGained: ({ target }, world) => ({ sound: 'blockGained', at: whereIs(target, world) }),
  statusGained: ({ target, status }, world) => ({ sound: status, at: whereIs(target, world) }),
  spiritHealed: 'heal',
  duelWon: 'duelWon',
};
