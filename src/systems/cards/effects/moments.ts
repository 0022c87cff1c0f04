import type { Moment } from '../../../content/index.ts';
import { type EventOf, type EventType, paysOut } from '../../../entities/index.ts';
import type { Play } from '../../sim.ts';
import { pullTriggers, reachMoment } from './triggers.ts';

type Moments = { [Type in EventType]?: (event: EventOf<Type>, play: Play) => (Moment | false | undefined)[] };

/** The moments that each event is. */
const MOMENTS: Moments = {
  turnStarted: ({ round }, { run }) => [
    round === 1 && 'duelStart',
    round === 1 && run.duel?.kind === 'bell' && 'bellStart',
    'turnStart',
  ],
  turnEnded: (_, { run }) => ['turnEnd', run.duel?.hero.block === 0 && 'turnEndUnguarded'],
  cardPlayed: ({ cardType }) => [
    'cardPlayed',
    cardType === 'Attack' && 'attackPlayed',
    cardType === 'Skill' && 'skillPlayed',
  ],
  monsterDied: ({ id }, { run }) => [run.duel?.enemies.some((enemy) => enemy.id === id) ? 'enemyBanished' : 'kill'],
  duelWon: ({ kind, block }) => (paysOut(kind) ? ['duelWon', block > 0 && 'duelWonWithBlock'] : []),
  packRisen: () => ['fightStart'],
  roomSecured: ({ unhurt }) => ['roomSecured', unhurt && 'roomSecuredUnhurt'],
  heroParried: () => ['parry'],
  heroHurt: () => ['hurt'],
  boxOpened: () => ['boxOpened'],
  optionChosen: ({ kind }) => [kind === 'campfire' && 'rested'],
};

export function momentsOf<Type extends EventType>(play: Play, event: EventOf<Type>): Moment[] {
  return (MOMENTS[event.type]?.(event, play) ?? []).filter((moment) => typeof moment === 'string');
}

export function answerWithTriggers<Type extends EventType>(play: Play, event: EventOf<Type>): void {
  for (const moment of momentsOf(play, event))
    reachMoment(play, moment, 'uid' in event ? Number(event.uid) : undefined);
}

export function welcomeRelic(play: Play, { relic }: EventOf<'relicGained'>): void {
  pullTriggers(play, relic, play.content.relics.get(relic).triggers, 'gained');
}
