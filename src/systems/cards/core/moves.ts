import type { Content } from '../../../content/index.ts';
import type { CommandOf, Duel, Refusal, TableCard } from '../../../entities/index.ts';
import type { Core, CoreState } from './core.ts';
import { resolveEffects } from './effects.ts';
import { faceAt } from './faces.ts';
import { isFamiliar } from './familiars.ts';
import { livingEnemy, setTarget } from './fighters.ts';
import { putAway } from './piles.ts';
import { endTurn } from './turns.ts';

/** What the hero can do in a duel. */
export type Move = CommandOf<'playCard' | 'drinkPotion' | 'endTurn' | 'targetEnemy'>;

export function whyNotAfford(content: Content, { hero, run }: Pick<CoreState, 'hero' | 'run'>, card: TableCard) {
  const { cost, mana } = faceAt(content, card);
  if ((run.duel?.played.length ?? 0) >= content.rules.duel.mostPlays) return 'tooManyPlays';
  if (cost > (run.duel?.energy ?? 0)) return 'notEnoughEnergy';
  return mana > hero.mana ? 'notEnoughMana' : null;
}

function playCard(core: Core, duel: Duel, move: CommandOf<'playCard'>): Refusal | null {
  const card = duel.hand.find(({ uid }) => uid === move.uid);
  if (!card) return 'noSuchChoice';
  const target = livingEnemy(duel, move.target ?? duel.targetId);
  if (!target) return 'noSuchTarget';
  const refusal = whyNotAfford(core.content, core, card);
  if (refusal) return refusal;

  const { cost, mana, type, effects } = faceAt(core.content, card);
  setTarget(core, duel, target);
  duel.energy -= cost;
  core.hero.mana -= mana;
  duel.hand = duel.hand.filter((other) => other !== card);
  duel.played.push(card.uid);
  if (isFamiliar(core.content, card.id)) duel.familiarsPlayed += 1;
  core.emit({ type: 'cardPlayed', uid: card.uid, card: card.id, cardType: type, target: target.id });
  if (mana > 0) core.emit({ type: 'manaSpent', amount: mana });
  resolveEffects(core, effects, { source: card.id, target: target.id, isAttack: type === 'Attack' });
  const { uid: _, ...resolved } = card;
  duel.resolved = [...duel.resolved, resolved].slice(-core.content.rules.echo.beats);
  putAway(core, duel, card);
  return null;
}

/** It costs no energy. */
function drinkPotion(core: Core, { index, target }: CommandOf<'drinkPotion'>): Refusal | null {
  const { build, duel } = core.run;
  const potion = build.potions[index];
  if (potion === undefined) return 'noSuchChoice';
  if (duel && target !== undefined && !livingEnemy(duel, target)) return 'noSuchTarget';
  build.potions.splice(index, 1);
  core.emit({ type: 'potionDrunk', potion });
  resolveEffects(core, potionEffects(core.content, potion, Boolean(duel)), { source: potion, target });
  return null;
}

/** Checks a move, then makes it. A refusal has changed nothing. Only a potion needs no duel. */
export function makeMove(core: Core, move: Move): Refusal | null {
  const { duel } = core.run;
  if (move.type === 'targetEnemy') {
    const enemy = duel && livingEnemy(duel, move.id);
    if (enemy) setTarget(core, duel, enemy);
    return enemy ? null : 'noSuchTarget';
  }
  if (duel && duel.phase !== 'hero') return 'notNow';
  if (move.type === 'drinkPotion') return drinkPotion(core, move);
  if (!duel) return 'notNow';
  if (move.type === 'playCard') return playCard(core, duel, move);
  endTurn(core, duel);
  return null;
}

/** Outside a duel it has its `fight` effects, if there are any. */
export function potionEffects({ potions }: Content, potion: string, inDuel: boolean) {
  const { effects, fight = effects } = potions.get(potion);
  return inDuel ? effects : fight;
}
