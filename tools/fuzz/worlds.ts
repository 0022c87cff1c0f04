import { createPilot } from '../../src/bots/index.ts';
import type { World } from '../../src/entities/index.ts';
import { step } from '../../src/systems/index.ts';
import { content, scenario } from '../testing/index.ts';
import type { TestGame } from '../testing/testGame.ts';

type Move = (game: TestGame) => unknown;

const interact: Move = (game) => game.send({ type: 'interact' });

function reach(screen: TestGame['screen']): Move {
  return (game) => game.until(() => game.screen === screen);
}

const flail: Move = ({ sim }) => {
  const pilot = createPilot(content, 'random', 'samples');
  for (let tick = 0; tick < 200; tick++) step(sim, pilot(sim.world));
};

/** Scenarios, and what is done in each. Between them they have every screen, and something in every list of a place. */
const SCENES: Record<string, Move[]> = {
  village: [
    flail,
    (game) => game.send({ type: 'rollHero', class: 'knight', gender: 'f', race: 'elf' }),
    (game) => game.send({ type: 'leaveVillage' }),
  ],
  bag: [flail],
  bow: [(game) => game.until(() => game.place.arrows.length > 0)],
  wilds: [flail],
  devices: [flail],
  bestiary: [flail, (game) => game.until(() => game.place.hazards.length > 0)],
  phoenix: [reach('dying'), reach('revive'), (game) => game.send({ type: 'acceptDeath' })],
  'horde-fight': [flail, (game) => game.slay()],
  'show-blades-awakened': [flail],
  'show-storms': [flail],
  'show-wards-awakened': [flail],
  'show-table': [reach('duel'), flail, (game) => game.send({ type: 'endTurn' })],
  'e2e-duel': [reach('duel'), (game) => game.win()],
  'e2e-boss': [flail],
  'menu-offer': [reach('offer')],
  'menu-chest': [interact],
  'menu-stall': [interact],
  'menu-event': [interact, (game) => game.send({ type: 'chooseOption', index: 0 })],
  'menu-tally': [(game) => game.send({ type: 'giveUp' })],
};

/** Sound worlds to spoil: each scene after each of its moves. */
export function sampleWorlds(): World[] {
  return Object.entries(SCENES).flatMap(([name, moves]) => {
    const game = scenario(name);
    return moves.map((move) => {
      move(game);
      return structuredClone(game.world);
    });
  });
}
