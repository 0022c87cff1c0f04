/** The hero that a line-up is measured against. */
import { type Content, maxLevelOf, nth, type Scenario } from '../content/index.ts';
import type { DuelKind } from '../entities/index.ts';
import { createRng, type Rng, shuffled } from '../rules/rng.ts';
import { techniquesIn } from '../systems/run/growth/index.ts';

/** The scenario that holds the hero and build of the middle of an act, or of its end. */
export function typicalScenarioOf({ act, kind }: { act: number; kind: DuelKind }): string {
  return `typical-${kind === 'boss' ? 'boss' : 'act'}-${act}`;
}

/** For each of the `written` that is in the pool, another from it, and no two the same. */
function swaps(rng: Rng, written: readonly string[], pool: readonly string[]): [string, string][] {
  const drawn = shuffled(rng, pool);
  return [...new Set(written)].filter((id) => pool.includes(id)).map((id, index) => [id, nth(drawn, index + 1)]);
}

/** A build of the same shape, level for level and upgrade for upgrade, with its cards, relics and potions drawn by the seed. */
export function redealt(content: Content, scenario: Scenario, seed: string): Scenario {
  const rng = createRng(seed, 'typical build');
  const cards = Object.entries(scenario.cards ?? {});
  const held = cards.map(([id]) => id);
  const standIns = new Map([
    ...swaps(rng, held, content.actives.ids()),
    ...swaps(rng, held, content.passives.ids()),
    ...swaps(rng, scenario.techniques, techniquesIn(content)),
    ...swaps(
      rng,
      scenario.relics,
      content.relics.ids().filter((id) => content.relics.get(id).rarity !== 'boss'),
    ),
    ...swaps(rng, scenario.potions, content.potions.ids()),
  ]);
  const swap = (id: string): string => standIns.get(id) ?? id;
  const levels = cards.map(([id, level]) => [swap(id), Math.min(level, maxLevelOf(content, swap(id)))]);
  return {
    ...scenario,
    seed,
    cards: scenario.cards && Object.fromEntries(levels),
    awakened: scenario.awakened.map((id) => swap(content.awakenings.find(id)?.active ?? id)),
    techniques: scenario.techniques.map(swap),
    upgraded: scenario.upgraded.map(swap),
    relics: scenario.relics.map(swap),
    potions: scenario.potions.map(swap),
  };
}
