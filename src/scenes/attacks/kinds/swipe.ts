import type { Attack } from '../../../entities/index.ts';
import { centreOf, distance, type Rect } from '../../../rules/geometry.ts';
import { type Pose, pose } from '../../actors/pose.ts';
import { jointInWorld, type Puppet, paintPuppet } from '../../actors/puppet.ts';
import { DANGER, PAPER } from '../../paint/colours.ts';
import { mix, progress, wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { fade } from '../../paint/shapes.ts';
import { span } from '../../scenery/grid.ts';
import type { ViewOf } from '../view.ts';

const WHIRL = { periodMs: 250, linkPx: 12, windupReach: 0.35, ringPx: 58 };

function whirlPose(ms: number): Pose {
  return pose({ stretch: 0.06, turns: { arm: -62 + 12 * wave(ms, 250), body: 3 * wave(ms, 250), head: -8 } });
}

/** What goes round and round in a raised zone: a chain and its weight, or the blur of a weapon. */
function paintWhirl({ pen, now }: Picture, attack: Attack, puppet: Puppet, zone: Rect): void {
  const reach = attack.phase === 'windup' ? WHIRL.windupReach * progress(attack.ticks + 1, attack.length / 2) : 1;
  const middle = centreOf(zone);
  const round = (2 * Math.PI * now) / WHIRL.periodMs;
  const [across, down] = [(reach * zone.w) / 2 - 10, (reach * zone.h) / 5];
  const end = { x: middle.x + across * Math.cos(round), y: middle.y + down * Math.sin(round) };
  pen.draw({
    name: 'fx/ring',
    ...middle,
    scaleX: (2 * across) / WHIRL.ringPx,
    scaleY: (2 * down) / WHIRL.ringPx,
    alpha: 0.5,
  });
  const chain = puppet.rig.parts.find(({ name }) => name === 'chain');
  if (!chain) {
    pen.draw({ name: 'fx/trail', ...end, scaleX: -3 * reach * Math.sin(round), scaleY: 2.4, tint: DANGER });
    pen.draw({ name: 'fx/spark', ...end, scale: 1.4 * reach, turn: round });
    return;
  }
  const fist = jointInWorld(puppet, chain);
  const links = Math.ceil(distance(fist, end) / WHIRL.linkPx);
  const turn = Math.atan2(end.y - fist.y, end.x - fist.x);
  for (const link of span(0, links)) {
    const share = (link + 0.5) / links;
    pen.draw({ name: 'fx/chain_link', x: mix(fist.x, end.x, share), y: mix(fist.y, end.y, share), turn });
  }
  pen.draw({ name: 'fx/chain_weight', ...end, turn: round });
}

/** A raised swipe, under which the floor is shown to be safe. */
const whirl: ViewOf<'swipe'> = {
  windupPose: (_raised, _share, ms) => whirlPose(ms),
  plainWindup: true,
  strikePose: (_, ms) => whirlPose(ms),
  shape: 'band',

  paintFill({ pen }, { zones, def }) {
    for (const { box } of zones) pen.draw(fade({ ...box, y: box.y + box.h, h: def.raisedPx }, PAPER, 0.45, 'bottom'));
  },

  paintLabel({ pen, game, language }, { monster }) {
    const feet = game.drawnAt(monster.body);
    const under = game.viewport.toScreen({ x: feet.x, y: feet.y + 16 });
    pen.write(language.t('hud.stayDown'), under, { size: 16, colour: PAPER, align: 0.5 });
  },

  paintMonster(picture, { attack, zones }, puppet) {
    paintPuppet(picture.pen, { ...puppet, without: 'chain' });
    for (const { box } of zones) paintWhirl(picture, attack, puppet, box);
  },
};

export const swipeView: ViewOf<'swipe'> = {
  variant: ({ raisedPx }) => (raisedPx > 0 ? whirl : undefined),
  windupPose: (raised) =>
    pose({ tilt: -10, forward: -3, turns: { arm: raised, body: -5, head: 8, tail: 20, leg_front: -26 } }),
  shape: 'spot',
};
