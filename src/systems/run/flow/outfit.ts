/** A run begins with what the hero chose in the village. */
import { familiarOf } from '../../../content/index.ts';
import { type CommandOf, createEcho, noteFound } from '../../../entities/index.ts';
import { booksInHand } from '../../home/village/index.ts';
import { emit, type Play, type Sim } from '../../sim.ts';
import { holdCard, withHearts } from '../growth/index.ts';

type Start = Pick<CommandOf<'startRun'>, 'familiar' | 'isShared'>;

/** A link lends its familiar to anyone. On the player's own run it must have been bound. */
export function canTakeAlong({ content, world: { home } }: Sim, { familiar, isShared }: Start): boolean {
  if (familiar === undefined) return true;
  return familiarOf(content, familiar) !== undefined && (isShared || home.guest || home.bound.includes(familiar));
}

function takeAlong(play: Play, monster: string | undefined): void {
  const card = monster && familiarOf(play.content, monster);
  if (!monster || !card) return;
  play.run.familiar = monster;
  play.run.build.deck.push({ id: card, upgraded: false });
  noteFound(play.world, card);
  emit(play, 'familiarTaken', { monster });
}

function rehearse({ content, run }: Play, technique: string): void {
  const { deck } = run.build;
  const plain = deck.findIndex(({ id }) => id === content.rules.duel.weaponCard);
  deck[plain < 0 ? deck.length : plain] = { id: technique, upgraded: false };
  run.echo = createEcho([{ id: technique, level: 1 }]);
}

export function outfitRun(play: Play, { familiar, isShared }: Start = {}): void {
  const { content, hero, run } = play;
  const { outfit = {} } = hero;
  const books = booksInHand(content, hero);
  if (books.length > 0) withHearts(play, () => Object.assign(run.build, { books }));
  holdCard(play, outfit.active ?? hero.startingActive, 1);
  if (outfit.technique) rehearse(play, outfit.technique);
  if (outfit.potion) {
    run.build.potions.push(outfit.potion);
    noteFound(play.world, outfit.potion);
  }
  takeAlong(play, familiar ?? (isShared ? undefined : outfit.familiar));
}
