import { AT_GATE, banishBoss, breakBoss, skipBossPrize, walkToHint, walkToStair } from '../../e2e/support/descent.ts';
import type { Player } from '../../e2e/support/player.ts';

type Pose = (player: Player) => Promise<unknown>;

function posing(query: string, ...steps: Pose[]) {
  return {
    query,
    async pose(player: Player) {
      for (const step of steps) await step(player);
    },
  };
}

function press(name: string | RegExp): Pose {
  return (player) => player.button(name).first().click();
}

function walk(way: number, hint: RegExp): Pose {
  return (player) => walkToHint(player, way, hint);
}

const use: Pose = (player) => player.page.keyboard.press('KeyF');

async function goHome(player: Player): Promise<void> {
  await player.pass(600);
  await player.button('Go home').click();
  await player.reach('result');
}

export const DESCENT_SHOTS = {
  map: posing('scenario=widest-map', press('Map')),
  'map-refusal': posing('seed=lantern&play=1', press('Map'), press(/^Horde/)),
  fork: posing('scenario=fork', (player) => player.pass(3500)),
  'fork-map': posing('scenario=fork', press('Map'), (player) => player.button(/Prize/).first().focus()),
  entrance: posing('seed=lantern&play=1', (player) => player.pass(900)),
  swap: posing('scenario=menu-swap', (player) => player.reach('offer')),
  'which-way': posing('scenario=menu-stair', breakBoss, banishBoss, walkToStair, use),
  'boss-door': posing('scenario=boss-door', walk(1, /boss’s door/)),
  'boss-duel': posing('scenario=e2e-boss', breakBoss, (player) => player.reachTurn()),
  'boss-relics': posing('scenario=e2e-boss', breakBoss, skipBossPrize, (player) => player.reach('relic')),
  'many-relics': posing('scenario=show-relics', (player) => player.pass(1500)),
  'many-relics-duel': posing(
    'scenario=show-relics',
    (player) => player.pass(1500),
    use,
    (player) => player.reachTurn(),
  ),
  stair: posing('scenario=e2e-boss', breakBoss, banishBoss, walkToStair),
  'go-down': posing('scenario=e2e-second-boss', breakBoss, banishBoss, walkToStair, use),
  'go-home': posing('scenario=explored', press('Map'), press(/^Gate/), use),
  cleared: posing('scenario=e2e-last-boss', breakBoss, banishBoss, walk(-1, AT_GATE), use, goHome),
  'night-rules': posing('scenario=village', (player) => player.visit('Gate'), press(/^Night 5/)),
};
