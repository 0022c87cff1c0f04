import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import type { Game } from './game.ts';
import { Showreel } from './showreel.ts';
import { Viewport } from './view/viewport.ts';

const FRAME_MS = 100;

/** Watches until so many bouts have ended. */
function watch(count: number) {
  const showreel = new Showreel(content, new Viewport());
  const bouts = new Map<Game, { region: string; risen: number; slain: number; ms: number }>();
  while (bouts.size <= count) {
    showreel.advance(FRAME_MS);
    const { game } = showreel;
    const { map, encounter } = game.world.place;
    const bout = bouts.get(game) ?? { region: map.region, risen: encounter?.monsters.length ?? 0, slain: 0, ms: 0 };
    if (!bouts.has(game)) {
      game.events.listen((events) => {
        bout.slain += events.filter(({ type }) => type === 'monsterDied').length;
      });
    }
    bouts.set(game, bout);
    bout.ms += FRAME_MS;
  }
  return [...bouts.values()].slice(0, count);
}

test('the fights behind the title go round the dungeons, and each is worth watching', () => {
  const bouts = watch(4);
  expect(bouts.map(({ region }) => region)).toEqual(['crypt', 'warrens', 'stronghold', 'crypt']);
  for (const { risen, slain, ms } of bouts) {
    expect(risen).toBeGreaterThanOrEqual(10);
    expect(slain).toBeGreaterThanOrEqual(5);
    expect(ms).toBeGreaterThanOrEqual(5000);
  }
});
