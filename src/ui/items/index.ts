export { ItemDetails } from './ItemDetails.tsx';
export { ItemIcon } from './ItemIcon.tsx';
export { itemName } from './itemText.ts';
export { parryText } from './parryText.ts';
export { isUpgrade } from './upgrades.ts';
