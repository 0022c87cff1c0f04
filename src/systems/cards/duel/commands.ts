import type { CommandOf, Duel, Refusal, TableCard } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { applyEffects } from '../effects/index.ts';
import { faceAt, livingEnemies, putAway, setTarget } from '../table/index.ts';
import { passTurn } from './turns.ts';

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

export function whyNotAfford({ content, hero, run }: Play, card: TableCard): Refusal | null {
  const { cost, mana } = faceAt(content, card);
  if (cost > (run.duel?.energy ?? 0)) return 'notEnoughEnergy';
  return mana > hero.mana ? 'notEnoughMana' : null;
}

export function playCard(play: Play, command: CommandOf<'playCard'>): Refusal | null {
  const duel = onHerosTurn(play);
  if (!duel) return 'notNow';
  const card = duel.hand.find(({ uid }) => uid === command.uid);
  if (!card) return 'noSuchChoice';
  const target = livingEnemies(duel).find(({ id }) => id === (command.target ?? duel.targetId));
  if (!target) return 'noSuchTarget';
  const refusal = whyNotAfford(play, card);
  if (refusal) return refusal;

  const { cost, mana, type, effects } = faceAt(play.content, card);
  setTarget(play, duel, target);
  duel.energy -= cost;
  play.hero.mana -= mana;
  duel.hand = duel.hand.filter((other) => other !== card);
  duel.played.push(card.uid);
  emit(play, 'cardPlayed', { uid: card.uid, card: card.id, cardType: type, target: target.id });
  if (mana > 0) emit(play, 'manaSpent', { amount: mana });
  applyEffects(play, effects, { source: card.id, target: target.id, isAttack: type === 'Attack' });
  putAway(play, duel, card);
  return null;
}

export function endTurn(play: Play): Refusal | null {
  const duel = onHerosTurn(play);
  if (duel) passTurn(play, duel);
  return duel ? null : 'notNow';
}
