import { type Content, nth } from '../content/index.ts';
import { currentHero, type GameEvent } from '../entities/index.ts';
import { createRng } from '../rules/rng.ts';
import { createSim, perform, type Sim, startScenario, step } from '../systems/index.ts';
import { bossInFight } from '../systems/queries/index.ts';
import { createChooser } from './choices.ts';
import { observe } from './observe.ts';
import { PROFILES } from './profiles.ts';
import { redealt, typicalScenarioOf } from './typical.ts';

export interface Lineup {
  id: string;
  act: number;
  region: string;
  kind: 'duel' | 'elite' | 'boss';
  monsters: readonly string[];
}

export interface DuelOptions {
  seed: string;
  bot: keyof typeof PROFILES;
  night?: number;
  onEvent?: (event: GameEvent) => void;
}

export interface DuelResult {
  won: boolean;
  turns: number;
  /** To blows and to prices; what is healed does not count against it. */
  spiritLost: number;
}

/** A duel that neither side can end counts as lost. */
const MOST = { turns: 50, commands: 2000 };

/** Those that a run can meet: each once an act, in the first of its regions that has it. */
export function lineupsOf({ acts, regions }: Content): Lineup[] {
  const all = acts.all().flatMap(({ number: act, regions: ids, bosses, rooms }) =>
    ids.flatMap((region) => {
      const { lineups, elites } = regions.get(region);
      const of = (kind: Lineup['kind'], lists: readonly string[][]): Lineup[] =>
        lists.map((monsters) => ({ id: `${act}:${monsters.join('+')}`, act, region, kind, monsters }));
      return [
        ...of('duel', rooms.duel > 0 ? lineups : []),
        ...of('elite', rooms.elite > 0 ? elites : []),
        ...of(
          'boss',
          bosses.map((boss) => [boss]),
        ),
      ];
    }),
  );
  return all.filter((lineup) => lineup === all.find(({ id, kind }) => id === lineup.id && kind === lineup.kind));
}

function roomFor({ rooms, bosses }: Content, { region, kind, monsters }: Lineup): string {
  const arena = kind === 'boss' && bosses.get(nth(monsters, 1)).arena;
  if (arena) return arena;
  const fit = rooms.entries().filter(([, room]) => room.kind === kind && room.region === region);
  return nth(fit, 1)[0];
}

/** The hero starts inside the room, which sets it off. A boss's body is taken as broken. */
function openDuel(sim: Sim, lineup: Lineup, { seed, night = 1 }: DuelOptions): GameEvent[] {
  const { content } = sim;
  const typical = redealt(content, content.scenarios.get(typicalScenarioOf(lineup)), seed);
  const scene = {
    act: lineup.act,
    region: lineup.region,
    boss: lineup.kind === 'boss' ? lineup.monsters[0] : undefined,
    night,
    rooms: [roomFor(content, lineup)],
    lineup: [...lineup.monsters],
  };
  const events = [...startScenario(sim, { ...typical, ...scene, at: undefined }), ...step(sim)];
  const boss = bossInFight(sim);
  if (!boss) return events;
  boss.health = 0;
  return [...events, ...step(sim)];
}

/** Lets a bot play one line-up, with a build typical of its act, through the commands that a player sends. */
export function playDuel(content: Content, lineup: Lineup, options: DuelOptions): DuelResult {
  const { seed, bot, onEvent } = options;
  const sim = createSim(content);
  const choose = createChooser(content, PROFILES[bot], createRng(seed, `bot ${bot}`));
  for (const event of openDuel(sim, lineup, options)) onEvent?.(event);
  const [duel, hero] = [sim.world.run?.duel, currentHero(sim.world)];
  if (!duel || !hero) throw new Error(`The duel with ${lineup.id} did not start`);
  let spiritLost = 0;
  for (let sent = 0; sent < MOST.commands && duel.round <= MOST.turns; sent++) {
    if (duel.phase === 'won' || hero.spirit <= 0) break;
    const view = duel.phase === 'hero' ? observe(sim) : null;
    const [command = { type: 'hurry' } as const] = view ? choose(view) : [];
    for (const event of perform(sim, command)) {
      if (event.type === 'spiritHurt') spiritLost += event.damage;
      if (event.type === 'lifePaid') spiritLost += event.spirit;
      onEvent?.(event);
    }
  }
  return { won: duel.phase === 'won' && hero.spirit > 0, turns: duel.round, spiritLost };
}
