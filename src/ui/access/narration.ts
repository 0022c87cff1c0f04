import type { Actor, Duel, EventOf, GameEvent } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { heroOf, incomingDamage, intentShown, type Seen } from '../../systems/queries/index.ts';
import { hasName, nameOf } from '../codex/things.ts';
import { intentText } from '../duel/fighterText.ts';
import { groupSentence } from '../duel/groupText.ts';
import { compareEcho, comparisonText } from '../echo/comparison.ts';
import { causeText, endingText, lossTexts, resultStats } from '../screens/resultText.ts';
import { openingRuleLines, ruleLines } from './ruleNarration.ts';

/** Two of a kind are told apart by a number, which they keep for the whole duel. */
export function enemyName({ t }: Language, { world }: Seen, id: number): string {
  const kindOf = (enemy: number) => world.place?.monsters.find((monster) => monster.id === enemy)?.kind;
  const alike = world.run?.duel?.enemies.filter((enemy) => kindOf(enemy.id) === kindOf(id)) ?? [];
  const name = kindOf(id) ? t(`monster.${kindOf(id)}`) : t('spoken.someone');
  return alike.length > 1
    ? t('spoken.numbered', { name, number: alike.findIndex((each) => each.id === id) + 1 })
    : name;
}

/** All that a glance at the table would tell as a turn begins. */
function turnLines(language: Language, seen: Seen, { round, energy, enemies, hand }: Duel): string[] {
  const { t } = language;
  const standing = enemies.filter(({ hp }) => hp > 0);
  const cards = hand.map(({ id, upgraded }, index) => {
    const name = t(`card.${id}`);
    return t('spoken.inHand', { number: index + 1, name: upgraded ? t('face.upgraded', { name }) : name });
  });
  return [
    t('spoken.yourTurn', { round, energy, spirit: heroOf(seen).spirit }),
    ...standing.map((enemy) => {
      const intent = enemy.stunned ? t('duelRule.stunned.help') : intentText(language, intentShown(seen, enemy));
      const line = t('spoken.enemy', { name: enemyName(language, seen, enemy.id), hp: enemy.hp, intent });
      const count = enemy.standsFor.length;
      return count > 1 ? `${line} ${t('ring.standsFor', { count })}` : line;
    }),
    t('spoken.incoming', { amount: incomingDamage(seen) }),
    t('spoken.hand', { cards }),
  ];
}

function duelLines(language: Language, seen: Seen, duel: Duel, event: GameEvent): string | string[] {
  const { t } = language;
  const name = (id: number): string => enemyName(language, seen, id);
  const about = (actor: Actor, what: string, params: Record<string, string | number>): string =>
    actor === 'hero' ? t(`spoken.hero.${what}`, params) : t(`spoken.foe.${what}`, { ...params, name: name(actor) });
  const hit = ({ target, damage, blocked }: EventOf<'duelHit'>): string =>
    about(target, blocked === 0 ? 'hit' : damage === 0 ? 'blocked' : 'partlyBlocked', { damage, blocked });
  switch (event.type) {
    case 'duelStarted':
      return [
        t(`spoken.${event.kind === 'bell' ? 'bellRung' : 'duelStarted'}`, { names: event.monsters.map(name) }),
        ...openingRuleLines(language, seen, duel, name),
      ];
    case 'enemyBanished':
      // Elsewhere its death follows at once, and is told.
      return duel.kind === 'bell' ? t('spoken.monsterDied', { name: name(event.id) }) : [];
    case 'turnStarted':
      return duel.phase === 'hero' ? turnLines(language, seen, duel) : [];
    case 'turnEnded':
      return t('spoken.theirTurn');
    case 'cardPlayed':
    case 'cardAdded':
      return t(`spoken.${event.type}`, { card: t(`card.${event.card}`) });
    case 'potionDrunk':
      return t('spoken.potionDrunk', { potion: t(`potion.${event.potion}`) });
    case 'triggerFired':
      return hasName(language, seen.content, event.source)
        ? t('spoken.triggerFired', { source: nameOf(language, seen.content, event.source) })
        : t('spoken.choiceReturns');
    case 'enemyActed':
      // What only a rule can do is told by what it brings about.
      return language.has(`spoken.acts.${event.intent}`)
        ? t(`spoken.acts.${event.intent}`, { name: name(event.id) })
        : [];
    case 'enemyJoined':
    case 'monsterDied':
    case 'targetChanged':
      return t(`spoken.${event.type}`, { name: name(event.id) });
    case 'duelHit':
      return hit(event);
    case 'blockGained':
      return about(event.target, 'gains', { amount: event.amount, what: t('keyword.block.name') });
    case 'statusGained':
      return about(event.target, 'gains', { amount: event.amount, what: t(`status.${event.status}`) });
    case 'energyGained':
      return about('hero', 'gains', { amount: event.amount, what: t('table.energy.name') });
    case 'spiritHealed':
      return t('spoken.spiritHealed', { amount: event.amount });
    default:
      return ruleLines(language, seen, duel, event, name);
  }
}

/** What a card or a potion leaves the player with. */
function aftermath({ t }: Language, duel: Duel, events: readonly GameEvent[]): string[] {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (duel.phase !== 'hero' || !has('cardPlayed', 'potionDrunk')) return [];
  const count = events.reduce((sum, event) => sum + (event.type === 'cardsDrawn' ? event.count : 0), 0);
  return [...(count > 0 ? [t('spoken.drawn', { count })] : []), t('spoken.energyLeft', { energy: duel.energy })];
}

/** The result closes sooner than it can be read aloud, so the log tells it too. */
function resultLines(language: Language, { world: { run }, content }: Seen): string[] {
  if (!run?.ending) return [];
  const { t } = language;
  const losses = lossTexts(language, content, run, run.ending);
  return [
    t('spoken.result', { outcome: t(`result.outcome.${run.ending.outcome}`), cause: endingText(language, run.ending) }),
    ...resultStats(language, run, run.ending).map(({ name, value }) => t('spoken.figure', { name, value })),
    ...(losses.length > 0 ? [t('spoken.losses', { losses })] : []),
  ];
}

/** null for any other event. A mask that cracks and an echo that fades are told by the message line. */
function bellLines(language: Language, seen: Seen, event: GameEvent): string[] | null {
  const { t } = language;
  switch (event.type) {
    case 'bellFilled':
      return [t('spoken.bellFilled')];
    case 'bellAnswered':
      return [...event.groups.flatMap((group) => groupSentence(language, seen, group, 'did')), t('spoken.timeWaits')];
    case 'echoSet': {
      const cards = event.cards.map((id) => t(`card.${id}`));
      return [t('echo.new', { cards, worth: comparisonText(language, compareEcho(seen, [])) })];
    }
    default:
      return null;
  }
}

/** The sentences that tell of one batch of events: all of a duel, the bell and the echo, any death, and a run's result. */
export function narrate(language: Language, seen: Seen, events: readonly GameEvent[]): string[] {
  const duel = seen.world.run?.duel;
  const lines = events.flatMap((event) => {
    if (event.type === 'duelWon') return event.kind === 'bell' ? [] : language.t('spoken.duelWon');
    if (event.type === 'runEnded') return resultLines(language, seen);
    if (event.type === 'heroDied') return language.t('spoken.died', { cause: causeText(language, event.cause) });
    return bellLines(language, seen, event) ?? (duel ? duelLines(language, seen, duel, event) : []);
  });
  return duel ? [...lines, ...aftermath(language, duel, events)] : lines;
}
