import { z } from 'zod';
import { few } from './values.ts';

/** Help that a player has asked for. The simulation only notes `speedPercent`: a slower game is given its ticks more slowly. */
export const assistsSchema = z.object({ speedPercent: few.min(1), extraHearts: few, invulnerablePercent: few });
export type Assists = z.infer<typeof assistsSchema>;

export const NO_ASSISTS: Readonly<Assists> = { speedPercent: 100, extraHearts: 0, invulnerablePercent: 100 };

/** The most help of each kind in either. */
export function mostOf(a: Assists, b: Assists): Assists {
  return {
    speedPercent: Math.min(a.speedPercent, b.speedPercent),
    extraHearts: Math.max(a.extraHearts, b.extraHearts),
    invulnerablePercent: Math.max(a.invulnerablePercent, b.invulnerablePercent),
  };
}
