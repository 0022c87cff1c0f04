import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../../tools/shots/sheets/studio.ts';
import { BEAT_MS } from '../../../tools/testing/echo.ts';
import { DUMMIES, monsterAt, SHEATHED, scenario } from '../../../tools/testing/index.ts';
import { shipped as content, SHIPPED } from '../../../tools/testing/shipped.ts';
import { Game } from '../../app/game.ts';
import { placeControls, USUAL_TOUCH_LAYOUT } from '../../app/settings/touchLayout.ts';
import { maskIconOf } from '../../content/index.ts';
import { inflate } from '../../rules/geometry.ts';
import { KINDS } from '../../systems/index.ts';
import { echoFaceOf } from '../../systems/queries/index.ts';
import { paintHeroStatuses, paintStatusIcons } from '../actors/statusMarks.ts';
import { ExplodingDie } from '../effects/die.ts';
import { EchoString } from '../hud/echoString.ts';
import { HUD } from '../hud/layout.ts';
import { MasksView } from '../hud/masks.ts';
import { DANGER, SPIRIT } from '../paint/colours.ts';
import { Pen } from '../paint/pen.ts';
import { EchoView } from './echo.ts';

const ART = { rigs: new Proxy({}, { get: () => ({ height: 40, parts: [] }) }) };
const exists = (name) => existsSync(`public/assets/art/${name.replace('miniatures/', 'cards/')}.svg`);
const namesOf = ({ stamps }) => stamps.map(({ name }) => name);

function echoing(echo, monsters = [monsterAt('goblin', 16, 9999)]) {
  return scenario('hall', { echo, monsters }, { ...SHIPPED, ...DUMMIES, ...SHEATHED });
}

/** What can be seen of what `paint` draws, so long after the game's last tick. */
function drawn(played, paint, { afterMs = 0, comfort = {} } = {}) {
  const [stamps, texts] = [[], []];
  const pen = new Pen({
    stamp: (stamp, opacity) => opacity * (stamp.alpha ?? 1) > 0 && stamps.push(stamp),
    write: (text) => texts.push(text),
    measure: () => 1,
  });
  const view = inflate({ ...played.body, w: 0, h: 0 }, 1000);
  const picture = pictureOf(new Game(played.sim), ART, pen, view, played.now + afterMs);
  paint({ ...picture, comfort: { ...picture.comfort, ...comfort } });
  return { stamps, texts };
}

function hearing(view, played) {
  const game = new Game(played.sim);
  for (const event of played.log) view.hear(event, game);
  return view;
}

function inRoom(played, afterMs) {
  return drawn(played, (picture) => hearing(new EchoView(), played).paint(picture, played.place), { afterMs });
}

describe('in the room', () => {
  const cards = [content.cards, content.actives, content.awakenings].flatMap((each) => each.ids());
  const { sim } = echoing([]);

  test.each(cards.filter((id) => echoFaceOf(sim, { id, level: 1 }).length > 0))(
    '%s shows its card and only drawings that exist, in no colour of danger',
    (id) => {
      const game = echoing([id]);
      game.next('echoPlayed');
      const { stamps } = inRoom(game, 150);
      expect(namesOf({ stamps })).toContain(`miniatures/${id}`);
      expect(namesOf({ stamps }).filter((name) => !exists(name))).toEqual([]);
      expect(stamps.filter((stamp) => Object.values(stamp).some(Number.isNaN))).toEqual([]);
      expect(stamps.filter(({ tint }) => tint === DANGER || tint === SPIRIT)).toEqual([]);
    },
  );

  test('a bolt is the card’s own drawing among waves of sound, and is gone before the next beat', () => {
    const game = echoing(['spirit_lance']);
    game.next('echoBolt');
    expect(namesOf(inRoom(game, 150))).toEqual(expect.arrayContaining(['fx/lance', 'fx/echo_wave']));
    expect(inRoom(game, BEAT_MS).stamps).toEqual([]);
  });

  test('a ring goes as far as it hurts, and a pack in it shows only a few blows', () => {
    const game = echoing(
      ['wildfire'],
      Array.from({ length: 12 }, () => monsterAt('goblin', 16, 9999)),
    );
    const { radius } = game.next('echoRing');
    const { stamps } = inRoom(game, 500);
    expect(128 * stamps.find(({ name }) => name === 'fx/echo_ring').scale).toBeCloseTo(radius, 0);
    expect(stamps.filter(({ name, y }) => name === 'fx/blaze' && y === game.body.y)).toHaveLength(3);
  });
});

describe('statuses', () => {
  test('a clump with one status has one icon, and a monster apart has its own', () => {
    const game = echoing(
      [],
      [16, 16, 20].map((column) => monsterAt('goblin', column)),
    );
    for (const monster of game.place.monsters) monster.statuses = [{ id: 'daunted', stacks: 1 }];
    expect(namesOf(drawn(game, (picture) => paintStatusIcons(picture, game.place)))).toEqual([
      'icons/daunted',
      'icons/daunted',
    ]);
  });

  test.each([
    ['gather_breath', 'fx/might'],
    ['thorn_hedge', 'fx/thorn'],
  ])('after %s the hero wears %s', (card, art) => {
    const game = echoing([card]);
    game.next('echoStatus');
    expect(namesOf(drawn(game, (picture) => paintHeroStatuses(picture, game.body)))).toContain(art);
  });
});

describe('the string', () => {
  const string = (game, options) =>
    drawn(game, (picture) => hearing(new EchoString(), game).paint(picture, game.run), options);
  const yOf = ({ stamps }, name) => stamps.find((stamp) => stamp.name === name).y;

  test('has the cards in order, a knot for each beat, and the block so far', () => {
    const game = echoing(['defend', 'strike']);
    const { block, needed } = game.next('echoBlock');
    const shown = string(game);
    expect(yOf(shown, 'miniatures/defend')).toBeLessThan(yOf(shown, 'miniatures/strike'));
    expect(namesOf(shown).filter((name) => name === 'fx/echo_knot')).toHaveLength(content.rules.echo.beats);
    expect(shown.texts).toEqual([`${block}/${needed}`]);
  });

  test('the flame reaches each card as it plays, and with reduced motion waits there', () => {
    const game = echoing(['defend', 'strike']);
    game.next('echoBolt');
    const card = yOf(string(game), 'miniatures/strike');
    expect(Math.abs(yOf(string(game), 'icons/burn') - card)).toBeLessThan(5);
    game.wait(BEAT_MS / 2);
    expect(yOf(string(game), 'icons/burn')).toBeGreaterThan(card + 10);
    expect(Math.abs(yOf(string(game, { comfort: { reducedMotion: true } }), 'icons/burn') - card)).toBeLessThan(5);
  });

  test.each([false, true])('ends above the thumbs on the smallest phone (mirrored: %s)', (mirrored) => {
    const page = { x: 0, y: 0, w: 640, h: 360 };
    const { stick, jump } = placeControls({ ...USUAL_TOUCH_LAYOUT, mirrored }, { page, safe: page });
    const { top, length } = HUD.echo;
    expect(((top + length) * page.h) / 540).toBeLessThan(Math.min(stick.ring.y, jump.ring.y));
  });
});

describe('masks', () => {
  test('every kind of attack has an icon, and no boss has two alike', () => {
    expect(Object.keys(KINDS.attacks).filter((kind) => !exists(`icons/mask_${kind}`))).toEqual([]);
    for (const { masks } of content.bosses.all()) {
      expect(new Set(masks.map(({ attacks }) => maskIconOf(content, attacks[0]))).size).toBe(masks.length);
    }
  });

  test('the bar shows each dodge, a crack that has begun, and a cracked mask in halves', () => {
    const game = echoing([], [monsterAt('orc_warlord', 20)]);
    const [boss] = game.place.monsters;
    boss.dodged = { war_axes: 1, war_rush: 3 };
    const names = namesOf(drawn(game, (picture) => new MasksView().paintOnBar(picture, boss, { x: 0, y: 0 })));
    const count = (name) => names.filter((each) => each === name).length;
    const counted = ['icons/level_full', 'fx/mask_crack', 'icons/mask_bolt', 'icons/mask_charge', 'icons/mask_swipe'];
    expect(counted.map(count)).toEqual([4, 1, 1, 2, 1]);
  });
});

test('an exploding 20 shows a die that lands on 20, and then goes', () => {
  const game = echoing([]);
  const die = new ExplodingDie();
  die.hear({ type: 'dieExploded', t: game.now });
  const at = (afterMs) => drawn(game, (picture) => die.paint(picture), { afterMs });
  expect([100, 500, 2000].map((ms) => [namesOf(at(ms)).includes('fx/die'), at(ms).texts])).toEqual([
    [true, []],
    [true, ['20']],
    [false, []],
  ]);
});
