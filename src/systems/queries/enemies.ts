/** The questions about enemies in a duel. */
import type { EnemyRule, Intent } from '../../content/index.ts';
import type { Enemy } from '../../entities/index.ts';
import { attackDamage, furyOf, type HeldTrait, intentOf, liveRuleOf, traitsOn } from '../cards/core/index.ts';
import { WorldCore } from '../cards/effects/index.ts';
import { ask, type Seen } from '../sim.ts';

/** An enemy's next intent, with each hit of an attack at what it comes to now. */
export function intentShown(seen: Seen, enemy: Enemy): Intent {
  const intent = intentOf(enemy);
  return ask(seen, intent, (play) => {
    const { duel } = play.run;
    if (!duel || intent.kind !== 'Attack') return intent;
    const amount = intent.value + furyOf(new WorldCore(play), duel, enemy);
    return { ...intent, value: attackDamage(play.content, amount, enemy.statuses, duel.hero.statuses) };
  });
}

/** With its numbers in this act; none if it sleeps or is spent. */
export function ruleOf(seen: Seen, enemy: Enemy): EnemyRule | undefined {
  return ask(seen, undefined, (play) => liveRuleOf(new WorldCore(play), enemy));
}

/** The traits that hold for it now, its own and its allies'. */
export function traitsOf(seen: Seen, enemy: Enemy): HeldTrait[] {
  return ask(seen, [], (play) => (play.run.duel ? traitsOn(new WorldCore(play), play.run.duel, enemy) : []));
}
