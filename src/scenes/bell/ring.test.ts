import { expect, test } from 'vitest';
import { pictureOf } from '../../../tools/shots/sheets/studio.ts';
import { among, finishRing, ringForHand } from '../../../tools/testing/bell.ts';
import { Game } from '../../app/game.ts';
import { boxAround } from '../../rules/geometry.ts';
import { TICK_MS, VIEW } from '../../rules/units.ts';
import { MonstersView } from '../actors/monsters.ts';
import { ActorTimeline } from '../actors/timeline.ts';
import { Pen } from '../paint/pen.ts';
import { RingView } from './ring.ts';
import { lightShare } from './timing.ts';

/** Every actor is one part, named after its drawing, so that no bake is needed. */
const rigOf = (frame) => ({
  height: 40,
  parts: [{ name: 'body', frame, silhouette: null, parent: null, pivot: { x: 0, y: 0 } }],
});
const ART = { packs: {}, rigs: new Proxy({}, { get: (_, name) => rigOf(name) }) };
const PACK = ['kobold', 'kobold', 'kobold', 'goblin'];

/** Each call hears what has happened since the last, and counts what is then drawn, by name. */
function watching(played, comfort = {}) {
  const game = new Game(played.sim);
  const ring = new RingView(new MonstersView(new ActorTimeline()));
  let heard = played.log.length;
  return () => {
    for (const event of played.log.slice(heard)) ring.hear(event, game);
    heard = played.log.length;
    game.viewport.follow(game.world, played.place.camera, 3000);
    const counts = {};
    function stamp({ name, alpha = 1 }, opacity) {
      if (alpha * opacity > 0) counts[name] = (counts[name] ?? 0) + 1;
    }
    const pen = new Pen({ stamp, drain: (share) => Object.assign(counts, { drained: share }) });
    const plain = pictureOf(game, ART, pen, boxAround(game.viewport.centre, VIEW), played.now);
    const picture = { ...plain, comfort: { ...plain.comfort, ...comfort } };
    ring.paintBursts(picture);
    ring.paint(picture, played.place);
    return counts;
  };
}

function banishRats({ duel }) {
  duel.enemies.find(({ monster }) => monster === 'kobold').hp = 0;
}

test('a game opened in the middle of a ring shows the called, the pack and a thread to each', () => {
  const seen = watching(ringForHand(among(PACK)))();
  const alone = watching(ringForHand(among(['kobold'])))();
  expect(seen).toMatchObject({ kobold: 4, goblin: 2, 'fx/thread': 4 * alone['fx/thread'] });
  expect(seen.drained).toBeGreaterThan(0.9);
  expect(seen['fx/ripple']).toBeUndefined();
});

test.each([false, true])('with reduced motion %s, the ripple is left out just then', (reducedMotion) => {
  const game = among(PACK);
  const look = watching(game, { reducedMotion });
  game.ring();
  game.wait(200);
  expect('fx/ripple' in look()).toBe(!reducedMotion);
});

test('those that the turn will banish wear a talisman, and burst in one wave as the colour comes back', () => {
  const game = ringForHand(among(PACK));
  const look = watching(game);
  banishRats(game);
  look();
  game.wait(100);
  expect(look()['fx/talisman']).toBe(3);
  finishRing(game);
  look();
  game.wait(300);
  const after = look();
  expect(after).toMatchObject({ 'fx/ink_wave': 1, 'fx/flame': 3 });
  expect([after.drained, after['fx/thread'], after['fx/stage']]).toEqual([undefined, undefined, undefined]);
});

test('the light reaches the ends of the threads as the pack feels the turn', () => {
  const played = ringForHand(among(PACK));
  const game = new Game(played.sim);
  const shares = [lightShare(game, played.duel)];
  played.send({ type: 'endTurn' });
  for (; played.run.duel; played.wait(TICK_MS)) shares.push(lightShare(game, played.duel));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares.at(-3)).toBeLessThan(1);
});
