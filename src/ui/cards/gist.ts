import { type CardFace, type Effect, testOf } from '../../content/index.ts';

/** One effect as icons and a number. The first of two icons says when it comes. */
export interface Gist {
  icons: string[];
  amount: string;
}

const ICONS: Partial<Record<Effect['kind'], string>> = {
  block: 'block',
  draw: 'card_back',
  addCard: 'card_back',
  energy: 'energy',
  heal: 'spirit',
  gold: 'gold',
  exhaust: 'exhaust',
  replay: 'reroll',
  playEcho: 'echo',
  renewEcho: 'echo',
  roll: 'd20',
  loadDie: 'd20',
  callFamiliar: 'card_back',
  spendFamiliar: 'exhaust',
  fillBell: 'bell',
  widenBell: 'bell',
};

/** An amount, or what stands for it: one for each of something is not known yet, and a single roll needs none. */
export function withCount(effect: { kind: string; per?: string | undefined }, amount: number): string {
  if (effect.kind === 'roll' && amount === 1) return '';
  if (effect.kind === 'loadDie') return `+${amount}`;
  return effect.per ? `${amount}×?` : `${amount}`;
}

function gistsOf(effect: Effect, when: string[]): Gist[] {
  const doubt = testOf(effect) ? '?' : '';
  const gist = (icon: string, amount: string): Gist[] => [{ icons: [...when, icon], amount: amount + doubt }];
  switch (effect.kind) {
    case 'later':
      return effect.effects.flatMap((each) => gistsOf(each, ['later']));
    case 'damage': {
      const times = effect.per ? '?' : effect.times;
      return gist('intent_attack', times === 1 ? `${effect.amount}` : `${effect.amount}×${times}`);
    }
    case 'status':
      return gist(effect.status, withCount(effect, effect.amount));
    case 'multiply':
      return gist(effect.status, `×${effect.amount}`);
    case 'loseSpirit':
      return gist('spirit', `−${effect.amount}`);
    default: {
      const icon = ICONS[effect.kind];
      return icon ? gist(icon, withCount(effect, effect.amount)) : [];
    }
  }
}

/** What a card does, for when it is too narrow for words. */
export function gistOf({ effects, triggers }: CardFace): Gist[] {
  return [
    ...effects.flatMap((effect) => gistsOf(effect, [])),
    ...triggers.flatMap((trigger) => trigger.effects.flatMap((effect) => gistsOf(effect, ['power']))),
  ];
}
