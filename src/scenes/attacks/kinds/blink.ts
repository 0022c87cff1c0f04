import { middleOf } from '../../../entities/index.ts';
import { pose } from '../../actors/pose.ts';
import { paintPuppet } from '../../actors/puppet.ts';
import { inkSplash } from '../../effects/sprays.ts';
import { easeOut, mix, progress } from '../../paint/easing.ts';
import { paintLine } from '../dangerShapes.ts';
import { courseOf, type ViewOf } from '../view.ts';

export const blinkView: ViewOf<'blink'> = {
  windupPose: (raised, share) => pose({ stretch: 0.34 * share, turns: { arm: raised * 1.4, head: 18, tail: -30 } }),
  shape: 'spot',
  particles: (middle) => inkSplash(middle),

  paintMarks(picture, threat) {
    if (threat.attack.phase !== 'windup') return;
    const { shown, from } = courseOf(picture, threat);
    paintLine(shown, from, middleOf(threat.attack.aim, threat.monster.size), threat.tint);
  },

  /** It turns to ink where it was, and grows out of ink where it will strike. */
  paintMonster({ pen }, { attack, due }, puppet) {
    if (attack.phase === 'windup') {
      paintPuppet(pen, { ...puppet, ink: due ** 2 });
      return;
    }
    const back = progress(attack.ticks, attack.length) ** 2;
    pen.draw({ name: 'fx/ink_pool', ...puppet.feet, scale: 2.4 });
    paintPuppet(pen, { ...puppet, ink: 1 - back, scale: (puppet.scale ?? 1) * mix(0.1, 1, easeOut(back)) });
  },
};
