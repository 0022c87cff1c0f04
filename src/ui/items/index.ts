export { ItemDetails } from './ItemDetails.tsx';
export { ItemIcon } from './ItemIcon.tsx';
export { itemName } from './itemText.ts';
export { isUpgrade } from './upgrades.ts';
