/** Help that a player has asked for. The simulation only notes `speedPercent`: a slower game is given its ticks more slowly. */
export interface Assists {
  speedPercent: number;
  extraHearts: number;
  invulnerablePercent: number;
}

export const NO_ASSISTS: Readonly<Assists> = { speedPercent: 100, extraHearts: 0, invulnerablePercent: 100 };

/** The most help of each kind in either. */
export function mostOf(a: Assists, b: Assists): Assists {
  return {
    speedPercent: Math.min(a.speedPercent, b.speedPercent),
    extraHearts: Math.max(a.extraHearts, b.extraHearts),
    invulnerablePercent: Math.max(a.invulnerablePercent, b.invulnerablePercent),
  };
}
