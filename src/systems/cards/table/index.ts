export { cardOfActive, deckFor, faceAt, plainCards } from './faces.ts';
export { gainBlock, gainStatus, intentOf, livingEnemies, monsterOf, setTarget, wearOff } from './fighters.ts';
export { attackEnemy, attackHero, burnEnemy, burnHero, damageEnemy } from './harm.ts';
export { addCard, discardHand, drawCards, openingPile, putAway } from './piles.ts';
