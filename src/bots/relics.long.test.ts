import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { STURDY, scenario, seconds, seeds } from '../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../tools/testing/shipped.ts';
import { bySize } from '../../tools/testing/size.ts';
import { checkWorld } from '../app/saves/checkWorld.ts';

const ALL = shipped.relics.ids();

test.each(seeds(bySize({ sample: 2, full: 12 })))(
  'with every relic at once, an act ends and can be saved (%s)',
  (seed) => {
    const scene = { seed, ...STURDY, rooms: undefined, at: undefined, act: 3, relics: ALL };
    const game = fly(scenario('hall', scene, SHIPPED), 'random', seconds(240));
    const fired = new Set(game.events('triggerFired').map(({ source }) => source));
    expect(game.events('bellRung').length).toBeGreaterThan(0);
    expect(ALL.filter((id) => fired.has(id)).length).toBeGreaterThan(ALL.length / 2);
    expect(() => checkWorld(shipped, structuredClone(game.world))).not.toThrow();
  },
);
