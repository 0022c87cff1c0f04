import { currentHero, type Duel, type Place, type Run, type World } from '../entities/index.ts';
import { hashRun } from '../systems/index.ts';
import { intentOf, isTimeStopped } from '../systems/queries/index.ts';
import type { Game } from './game.ts';

function heroOf(world: World) {
  const { run, place } = world;
  if (!place) return null;
  const { x, y, grounded } = place.avatar.body;
  const { asleep } = place.avatar;
  const spirit = currentHero(world)?.spirit ?? 0;
  return { x, y, grounded, asleep, quarters: run?.quarters ?? 0, maxQuarters: run?.maxQuarters ?? 0, spirit };
}

/** The chosen hero as they last from run to run. */
function characterOf(world: World) {
  const hero = currentHero(world);
  if (!hero) return null;
  const { name, level, xp, equipment, bag } = hero;
  return { name, class: hero.class, level, xp, equipment, bag };
}

function whereOf({ run, place }: World): 'title' | 'village' | Run['kind'] {
  if (!place) return 'title';
  return run?.kind ?? 'village';
}

function livingMonsters({ monsters }: Place) {
  return monsters
    .filter(({ state }) => state !== 'dead')
    .map(({ id, kind, room, state, health, body: { x, y } }) => ({ id, kind, room, state, health, x, y }));
}

/** In a corridor the id and the kind are null. */
function roomOf(place: Place) {
  const id = place.roomId;
  const room = place.map.rooms.find((each) => each.id === id);
  return {
    id,
    kind: room?.kind ?? null,
    sealed: place.encounter !== null,
    monsters: livingMonsters(place).filter((monster) => room && monster.room === id).length,
  };
}

function duelOf({
  phase,
  round,
  energy,
  targetId,
  hero,
  hand,
  enemies,
  drawPile,
  discardPile,
  exhaustPile,
  kind,
}: Duel) {
  return {
    kind,
    phase,
    round,
    energy,
    targetId,
    block: hero.block,
    hand,
    drawPile: drawPile.length,
    discardPile: discardPile.length,
    exhaustPile: exhaustPile.length,
    statuses: hero.statuses,
    enemies: enemies.map((enemy) => {
      const { id, hp, maxHp, block, statuses, standsFor } = enemy;
      return { id, hp, maxHp, block, statuses, standsFor, intent: intentOf(enemy) };
    }),
  };
}

/** A copy of what a player could see, for scripts and tests. What belongs to a run is null or empty on the title. */
export function stateOf({ world, screen, paused }: Game) {
  const { run, place } = world;
  return structuredClone({
    screen,
    tick: world.tick,
    hash: hashRun(world),
    paused,
    seed: run?.seed ?? null,
    where: whereOf(world),
    hero: heroOf(world),
    character: characterOf(world),
    room: place && roomOf(place),
    credits: run?.credits ?? 0,
    gold: run?.gold ?? 0,
    bell: run?.bell.charge ?? 0,
    echo: run?.echo.cards.map(({ id }) => id) ?? [],
    timeStopped: isTimeStopped({ world }),
    runXp: run?.xp ?? null,
    bank: world.home.bank,
    barriers: place?.barriers.length ?? 0,
    boxes: place?.boxes ?? [],
    fixtures: place?.fixtures ?? [],
    monsters: place ? livingMonsters(place) : [],
    build: run?.build ?? null,
    duel: run?.duel ? duelOf(run.duel) : null,
    offer: run?.offer ?? null,
    reward: run?.reward ?? null,
    relicOffer: run?.relicOffer ?? [],
    visit: run?.visit ?? null,
    assists: world.home.assists,
    ending: run?.ending ?? null,
  });
}

export type GameState = ReturnType<typeof stateOf>;

declare global {
  interface Window {
    /** There once the game has loaded. */
    readonly lanternfall: { state(): GameState };
  }
}
