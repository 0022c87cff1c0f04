import {
  type Command,
  type CommandOf,
  type GameEvent,
  type Refusal,
  type Screen,
  screenOf,
} from '../entities/index.ts';
import { ringBell } from './cards/bell/index.ts';
import { advanceDuel, chooseReward, isPacing, playMove } from './cards/duel/index.ts';
import { takeEcho } from './cards/echo/index.ts';
import { discardPotion, drinkPotion } from './cards/effects/index.ts';
import { equip, setHabit, unequip } from './home/gear/index.ts';
import { talk } from './home/talk/index.ts';
import {
  buy,
  buyBack,
  createHero,
  enchant,
  enterVillage,
  leaveVillage,
  rest,
  retireHero,
  rollHero,
  selectHero,
  sell,
  setOutfit,
} from './home/village/index.ts';
import { warp } from './place/dungeon/index.ts';
import { steer } from './place/movement/index.ts';
import { settle } from './reactions.ts';
import {
  acceptDeath,
  activateItem,
  closeRun,
  closeScene,
  giveUp,
  interact,
  setAssists,
  startDaily,
  startRun,
  startTrip,
  takeStair,
} from './run/flow/index.ts';
import {
  chooseAwakening,
  chooseOffer,
  chooseRelic,
  dismissAwakening,
  rerollOffer,
  skipOffer,
} from './run/growth/index.ts';
import { chooseEnding } from './run/story/index.ts';
import { chooseOption, endVisit } from './run/visits/index.ts';
import { emit, type Play, playOf, type Sim, type Stage, stageOf } from './sim.ts';

/** Checks a command, then carries it out. A refusal has changed nothing. */
type Handler<Context, Given> = (context: Context, command: Given) => Refusal | null;

function on<Given>(screens: readonly Screen[], handle: Handler<Sim, Given>): Handler<Sim, Given> {
  return (sim, command) => (screens.includes(screenOf(sim.world)) ? handle(sim, command) : 'notNow');
}

function onStage<Given>(handle: Handler<Stage, Given>): Handler<Sim, Given> {
  return (sim, command) => {
    const stage = stageOf(sim);
    return stage ? handle(stage, command) : 'notNow';
  };
}

function inRun<Given>(screens: readonly Screen[], handle: Handler<Play, Given>): Handler<Sim, Given> {
  return on(screens, (sim, command) => {
    const play = playOf(sim);
    return play ? handle(play, command) : 'notNow';
  });
}

/** With no run on: at the title, or in the village. */
function atHome<Given>(handle: Handler<Sim, Given>): Handler<Sim, Given> {
  return (sim, command) => (sim.world.run ? 'notNow' : handle(sim, command));
}

/** At home, or on the last run's result. */
function betweenRuns<Given>(handle: Handler<Sim, Given>): Handler<Sim, Given> {
  return (sim, command) => (screenOf(sim.world) === 'result' ? handle : atHome(handle))(sim, command);
}

/** Where the bag can be opened. */
const AT_EASE: readonly Screen[] = ['play', 'offer', 'reward', 'relic', 'visit', 'awakening'];

const HANDLERS: { [Type in Command['type']]: Handler<Sim, CommandOf<Type>> } = {
  startRun: betweenRuns(startRun),
  startDaily: betweenRuns(startDaily),
  move: onStage(steer),
  jump: onStage(steer),
  drop: onStage(steer),
  interact: on(['play'], onStage(interact)),
  ringBell: inRun(['play'], ringBell),
  takeStair: inRun(['play'], takeStair),
  warp: inRun(['play'], warp),
  chooseOffer: inRun(['offer'], chooseOffer),
  rerollOffer: inRun(['offer'], rerollOffer),
  skipOffer: inRun(['offer'], skipOffer),
  chooseAwakening: inRun(['awakening'], chooseAwakening),
  dismissAwakening: inRun(['awakening'], dismissAwakening),
  chooseOption: inRun(['visit'], chooseOption),
  endVisit: inRun(['visit'], endVisit),
  drinkPotion: inRun([...AT_EASE, 'duel'], drinkPotion),
  discardPotion: inRun([...AT_EASE, 'duel'], discardPotion),
  targetEnemy: inRun(['duel'], playMove),
  playCard: inRun(['duel'], playMove),
  endTurn: inRun(['duel'], playMove),
  hurry: inRun(['duel'], () => null),
  chooseReward: inRun(['reward'], chooseReward),
  takeEcho: inRun(['reward'], takeEcho),
  chooseRelic: inRun(['relic'], chooseRelic),
  chooseEnding: inRun(['story'], chooseEnding),
  closeScene: inRun(['story'], closeScene),
  setAssists,
  giveUp: inRun([...AT_EASE, 'duel'], giveUp),
  acceptDeath: inRun(['revive'], acceptDeath),
  dismissResult: on(['result'], closeRun),
  enterVillage: on(['title'], enterVillage),
  leaveVillage: atHome(leaveVillage),
  talk: atHome(onStage(talk)),
  rollHero: atHome(rollHero),
  createHero: atHome(createHero),
  selectHero: atHome(selectHero),
  retireHero: atHome(retireHero),
  equip: on(AT_EASE, onStage(equip)),
  unequip: on(AT_EASE, onStage(unequip)),
  useItem: on([...AT_EASE, 'revive'], onStage(activateItem)),
  setHabit: onStage(setHabit),
  buy: atHome(onStage(buy)),
  sell: atHome(onStage(sell)),
  buyBack: atHome(onStage(buyBack)),
  enchant: atHome(onStage(enchant)),
  rest: atHome(onStage(rest)),
  setOutfit: atHome(onStage(setOutfit)),
  startTrip: atHome(onStage(startTrip)),
};

function handle<Type extends Command['type']>(sim: Sim, type: Type, command: CommandOf<Type>): Refusal | null {
  return HANDLERS[type](sim, command);
}

/** Each step is answered before the next, as it would be in its own tick. */
function skipPacing(sim: Sim): GameEvent[] {
  const events: GameEvent[] = [];
  for (let play = playOf(sim); play && isPacing(play); play = playOf(sim)) {
    advanceDuel(play);
    events.push(...settle(sim));
  }
  return events;
}

/** Carries out one command between two ticks. */
export function perform(sim: Sim, command: Command): GameEvent[] {
  const reason = handle(sim, command.type, command);
  if (reason) emit(sim, 'commandRefused', { command: command.type, reason });
  return command.type === 'hurry' && !reason ? skipPacing(sim) : settle(sim);
}
