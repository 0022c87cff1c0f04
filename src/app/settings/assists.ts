import type { Content } from '../../content/index.ts';
import { type Assists, NO_ASSISTS } from '../../entities/index.ts';

export const ASSISTS = ['speedPercent', 'extraHearts', 'invulnerablePercent'] as const;

/** What was stored, as far as the rules still offer it. */
export function offeredAssists({ rules }: Content, stored: Record<string, number>): Assists {
  const assists = { ...NO_ASSISTS };
  for (const name of ASSISTS)
    assists[name] = rules.assists[name].find((step) => step === stored[name]) ?? assists[name];
  return assists;
}
