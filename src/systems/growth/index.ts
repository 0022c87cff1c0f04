export { gainHearts, holdCard, raiseFromChest, startingHearts } from './build.ts';
export { addEmbers, embersNeeded } from './lantern.ts';
export { chooseOffer, openOffer } from './offers.ts';
export { drawInAllPickups, dropPickups, movePickups } from './pickups.ts';
