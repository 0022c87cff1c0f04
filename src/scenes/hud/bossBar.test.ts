import { expect, test } from 'vitest';
import { shipped } from '../../../tools/testing/shipped.ts';
import { Game } from '../../app/game.ts';
import { createLanguage } from '../../platform/language.ts';
import { createSim } from '../../systems/index.ts';
import { bossInFight } from '../../systems/queries/index.ts';
import { Pen } from '../paint/pen.ts';
import { BossBar } from './bossBar.ts';

const language = createLanguage(shipped, 'en');

/** Each line that is written over a boss's entrance at this moment, and where its feet are on the screen. */
function linesAt(boss, ms) {
  const game = new Game(createSim(shipped));
  game.startScenario(shipped.scenarios.get(`boss-${boss}`));
  for (let now = 0; now <= ms; now += 100) game.frame(now);
  const lines = [];
  const write = (text, at, { size }) => lines.push({ text, size, top: at.y - size / 2 });
  const pen = new Pen({ stamp() {}, write, drain() {}, measure: (text) => text.length });
  new BossBar().paint({ game, language, pen, now: game.nowMs, comfort: {}, view: { x: 0, y: 0, w: 960, h: 540 } });
  return { lines, floor: game.viewport.toScreen(bossInFight(game).body).y };
}

test.each(shipped.bosses.ids())('the title of %s lies under its feet, and then gives way to its bar', (boss) => {
  const name = language.t(`monster.${boss}`);
  const { lines, floor } = linesAt(boss, 1800);
  expect(lines.map(({ text }) => text)).toEqual([name, language.t(`boss.${boss}.title`)]);
  for (const { top } of lines) expect(top).toBeGreaterThan(floor);
  expect(linesAt(boss, 3200).lines.filter(({ text }) => text === name)).toMatchObject([{ size: 17 }]);
});
