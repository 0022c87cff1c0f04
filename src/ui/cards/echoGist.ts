import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import type { EchoPart } from '../../systems/queries/index.ts';
import { msPerStack, shownAmount } from './echoText.ts';
import { type Gist, withCount } from './gist.ts';

const SHAPES = { target: 'echo_bolt', all: 'echo_ring', others: 'echo_leap' };

const ICONS = { block: 'block', skip: 'skip', addCard: 'card_back', replay: 'reroll', roll: 'd20', loadDie: 'd20' };

function gistOfPart({ t }: Language, content: Content, part: EchoPart): Gist {
  const amount = shownAmount(content, part);
  switch (part.kind) {
    case 'damage': {
      const times = part.per ? '?' : part.times;
      return { icons: [SHAPES[part.to]], amount: times === 1 ? `${amount}` : `${amount}×${times}` };
    }
    case 'status':
      return {
        icons: [part.status],
        amount: msPerStack(content, part.status) && !part.per ? t('echo.seconds', { amount }) : withCount(part, amount),
      };
    case 'multiply':
      return { icons: [part.status], amount: `×${amount}` };
    case 'haste':
      return { icons: ['energy'], amount: t('echo.seconds', { amount }) };
    case 'spread':
      return { icons: [SHAPES.others, part.status], amount: '' };
    case 'clear':
      return { icons: [part.status ?? 'block'], amount: '×0' };
    case 'fillBell':
      return { icons: ['bell'], amount: `${amount}%` };
    case 'renewEcho':
      return { icons: ['later'], amount: t('echo.seconds', { amount }) };
    default:
      return { icons: [ICONS[part.kind]], amount: withCount(part, amount) };
  }
}

/** An echo face as icons and numbers. What comes only once in a fight has the sign of Exhaust before it, and what may not come a question mark. */
export function echoGistOf(language: Language, content: Content, parts: readonly EchoPart[]): Gist[] {
  return parts.map((part, index) => {
    const { icons, amount } = gistOfPart(language, content, part);
    const shown = part.when.length > 0 && part.on === 'beat' ? `${amount}?` : amount;
    return { icons: part.once && !parts[index - 1]?.once ? ['exhaust', ...icons] : icons, amount: shown };
  });
}
