import type { CommandOf, Duel, Refusal } from '../../entities/index.ts';
import { isAlive } from '../hero/index.ts';
import { emit, type Play } from '../sim.ts';
import { faceAt } from './deck.ts';
import { applyEffects } from './effects.ts';
import { livingEnemies, setTarget } from './fighters.ts';
import { advanceDuel, checkVictory, passTurn } from './turns.ts';

function onHerosTurn({ run: { duel } }: Play): Duel | null {
  return duel?.phase === 'hero' ? duel : null;
}

export function targetEnemy(play: Play, command: CommandOf<'targetEnemy'>): Refusal | null {
  const { duel } = play.run;
  const enemy = duel && livingEnemies(duel).find(({ id }) => id === command.id);
  if (!enemy) return 'noSuchTarget';
  setTarget(play, duel, enemy);
  return null;
}

export function playCard(play: Play, command: CommandOf<'playCard'>): Refusal | null {
  const duel = onHerosTurn(play);
  if (!duel) return 'notNow';
  const card = duel.hand.find(({ uid }) => uid === command.uid);
  if (!card) return 'noSuchChoice';
  const target = livingEnemies(duel).find(({ id }) => id === (command.target ?? duel.targetId));
  if (!target) return 'noSuchTarget';
  const { cost, effects } = faceAt(play.content, card);
  if (cost > duel.energy) return 'notEnoughEnergy';

  setTarget(play, duel, target);
  duel.energy -= cost;
  duel.hand = duel.hand.filter((other) => other !== card);
  emit(play, 'cardPlayed', { uid: card.uid, card: card.id, target: target.id });
  applyEffects(play, duel, effects, target.id);
  duel.discardPile.push(card);
  checkVictory(duel);
  return null;
}

export function endTurn(play: Play): Refusal | null {
  const duel = onHerosTurn(play);
  if (duel) passTurn(play, duel);
  return duel ? null : 'notNow';
}

export function hurry(play: Play): null {
  while (play.run.duel && !onHerosTurn(play) && isAlive(play)) advanceDuel(play);
  return null;
}
