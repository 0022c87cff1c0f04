/** Format 1 kept no record, so the deeds of its profiles are worked out from what they hold. */
import { type Counter, countKey } from '../../content/index.ts';
import type { Counts } from '../../entities/index.ts';
import { creditDeeds } from '../../systems/index.ts';
import type { Seen } from '../../systems/queries/index.ts';

/** Its only route. */
const ROUTE = [
  { region: 'crypt', boss: 'king_slime' },
  { region: 'warrens', boss: 'orc_warlord' },
  { region: 'stronghold', boss: 'ogre_warlord' },
];

/** The least that must have been done, to leave this codex, these heroes, these Nights and this run. */
function provenCounts({ content, world: { home, run } }: Seen): Counts {
  const counts: Counts = {};
  function prove(counter: Counter, amount: number, of?: string): void {
    if (amount <= 0) return;
    counts[counter] = (counts[counter] ?? 0) + amount;
    if (of) counts[countKey(counter, of)] = amount;
  }
  const own = run?.daily ? null : run;
  const wins = home.nightsOpen - 1;
  const beaten = Math.max(own?.bossesBeaten ?? 0, ...ROUTE.map(({ boss }, act) => (home.met.includes(boss) ? act : 0)));
  for (const [act, { region, boss }] of ROUTE.entries()) {
    const times = Math.max(wins, Number(act < beaten));
    prove('bossesBeaten', times, boss);
    prove('bossesBeatenIn', times, region);
  }
  const hasDied = own?.ending?.phase === 'result' && own.ending.outcome === 'died';
  prove('wins', wins);
  prove('nightWon', wins);
  prove('runs', Math.max(wins, Number(Object.keys(home.lastDamage).length > 0)));
  prove('deaths', Number(hasDied));
  prove('banked', home.bank);
  prove('kills', own?.kills ?? 0);
  prove('farthestMetres', Math.floor(own?.farthestMetres ?? 0));
  prove('highestLevel', Math.max(0, ...home.heroes.map(({ level }) => level)));
  for (const id of home.found) {
    if (content.relics.has(id)) prove('relics', 1, id);
    if (content.awakenings.has(id)) prove('awakenings', 1, id);
  }
  return counts;
}

/** It gets the deeds and not the counts, so that its story begins at the start. */
export function creditOldProfile(seen: Seen): void {
  const { home, run } = seen.world;
  if (home.guest) return;
  creditDeeds(seen, provenCounts(seen));
  home.record.run = run && !run.daily ? {} : null;
}
