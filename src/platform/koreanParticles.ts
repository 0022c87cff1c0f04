import { josa, numberToHangul } from 'es-hangul';

/** Each pair of Korean particles, and how it is written after a word whose sound cannot be told. */
const UNDECIDED = {
  '이/가': '이(가)',
  '을/를': '을(를)',
  '은/는': '은(는)',
  '와/과': '와(과)',
  '으로/로': '(으)로',
} as const;

type Pair = keyof typeof UNDECIDED;

export const PARTICLE_PAIRS = Object.keys(UNDECIDED) as Pair[];

/** How a text's end is read aloud: a number in Hangul, and with no closing quote, bracket or sign. */
function spokenEnd(text: string): string {
  const said = text
    .normalize()
    .replaceAll('%', '퍼센트')
    .replace(/[^\p{L}\p{N}]+$/u, '');
  // After a decimal point the digits are read one by one.
  const digits = said.match(/\d\.\d*(\d)$/)?.[1] ?? said.replaceAll(',', '').match(/\d+$/)?.[0];
  return digits ? numberToHangul(Number(digits)) : said;
}

/** The text, followed by the one of the pair that its last sound takes. */
export function withParticle(text: string, pair: Pair): string {
  const spoken = spokenEnd(text);
  return text + (/[가-힣]$/.test(spoken) ? josa.pick(spoken, pair) : UNDECIDED[pair]);
}
