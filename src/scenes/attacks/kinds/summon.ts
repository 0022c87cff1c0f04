import { middleOf } from '../../../entities/index.ts';
import { heightOf } from '../../actors/monsterMarks.ts';
import { idlePose, pose } from '../../actors/pose.ts';
import { paintPuppet, rigOf } from '../../actors/puppet.ts';
import { PAPER } from '../../paint/colours.ts';
import { mix, overshoot, progress, wave, wrap } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import type { ShownAttack, ViewOf } from '../view.ts';

const CALL = { ringMs: 600, ringScale: 3.4, pitch: 42, above: 12, height: 34, popShare: 0.2 };

/** Rings go out from the caller, and those who will answer show over its head. */
function paintCall({ pen, art, game, now }: Picture, { monster, due }: ShownAttack, kinds: readonly string[]): void {
  const feet = game.drawnAt(monster.body);
  for (const ring of [0, 0.5]) {
    const out = wrap(now / CALL.ringMs + ring, 1);
    pen.draw({
      name: 'fx/ring',
      ...middleOf(feet, monster.size),
      scale: mix(1, CALL.ringScale, out),
      alpha: 0.7 * (1 - out),
    });
  }
  for (const [index, kind] of kinds.entries()) {
    const rig = rigOf(art, kind);
    const x = feet.x + (index - (kinds.length - 1) / 2) * CALL.pitch;
    paintPuppet(pen, {
      rig,
      pose: idlePose(now),
      feet: { x, y: feet.y - heightOf(art, monster) - CALL.above },
      facing: monster.facing,
      scale: (CALL.height / rig.height) * overshoot(progress(due - index * 0.12, CALL.popShare)),
      edge: { tint: PAPER, alpha: 1 },
    });
  }
}

export const summonView: ViewOf<'summon'> = {
  windupPose: (raised, _, ms) =>
    pose({
      stretch: 0.12 + 0.04 * wave(ms, 200),
      turns: { arm: raised / 5, arm_back: 150, head: -30 },
      swells: { head: 0.25, arm_back: 0.3 },
    }),
  paintMarks: (picture, threat) => paintCall(picture, threat, threat.def.monsters),
};
