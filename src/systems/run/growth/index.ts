export { awakeningChoices, chooseAwakening, dismissAwakening, growFromChest, readyToAwaken } from './awakening.ts';
export {
  createBuild,
  gainHearts,
  holdCard,
  raisable,
  raiseAnyCard,
  roomForHearts,
  slotsOf,
  startingHearts,
  withHearts,
} from './build.ts';
export { cardsFitFor, type DeckWork, removeCard, upgradeCard } from './deckWork.ts';
export { addEmbers, embersGathered, embersNeeded, fillLantern } from './lantern.ts';
export { chooseOffer, openOffer, rerollOffer, rerollsLeft, skipOffer, whyNotReroll } from './offers.ts';
export { drawIn, drawInAllPickups, dropDuelPrize, dropPickups, isWanted, movePickups } from './pickups.ts';
export { announceBossRelics, chooseRelic, drawRelics, gainRelic, offerBossRelics, relicsLeft } from './relics.ts';
export {
  countInReward,
  gainGold,
  gainPotion,
  gainTechnique,
  hasRoomForPotion,
  noteLostPotion,
  techniquesIn,
} from './spoils.ts';
export { offerTechniques } from './techniqueOffers.ts';
