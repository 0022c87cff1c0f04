export { bookSlotsOf, booksInHand, choicesFor, chosenFor, setOutfit } from './outfit.ts';
export { leavePurse } from './purse.ts';
export { createHero, enterVillage, leaveVillage, retireHero, rollHero, selectHero, tidyName } from './roster.ts';
export { type EnchantQuote, enchant, quoteFor } from './smith.ts';
export { buy, buyBack, resalePrice, rest, sell } from './trade.ts';
export { isHome, isOpen, keeperOf, villagers } from './wanderers.ts';
