import type { Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { GOLD } from '../paint/colours.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import type { Cues } from './cues.ts';
import { paintFigure, paintShadow, rigOf } from './figure.ts';
import { CUT, FALLEN, facingOf, flipPose, movingPose, swingPose } from './heroPose.ts';
import { landingPose, PoseBlender, partly, sumOf } from './pose.ts';
import { hitFlash, reactionPose } from './reactions.ts';

/** The halo finds the hero in a crowd; a duel has none. */
const HALO_ALPHA = 0.7;
const BLINK = { periodMs: 150, opacity: 0.3 };
/** In shares of the time that dying takes. */
const DEATH = { fallen: 0.35, scatters: 0.6 };

export class HeroView {
  private readonly blender = new PoseBlender();

  constructor(private readonly cues: Cues) {}

  /** With a duel's lunge, so that the lantern's light goes along. */
  feetAt({ game, now }: Picture, { avatar }: Place): Point {
    const { x, y } = game.drawnAt(avatar.body);
    return { x: x + avatar.facing * reactionPose(this.cues, 'hero', CUT, now).forward, y };
  }

  paint({ pen, game, art, now }: Picture, { avatar }: Place): void {
    const { cues } = this;
    const { run } = game.world;
    const { combat, movement, run: runRules } = game.content.rules;
    const feet = game.drawnAt(avatar.body);
    const rig = rigOf(art, 'hero');
    const flash = hitFlash(cues, 'hero', now);

    if (run?.ending?.outcome === 'died') {
      const dying = progress(cues.since('hero', 'died', now), runRules.deathMs);
      const pose = partly(FALLEN, easeOut(progress(dying, DEATH.fallen)));
      const scatter = progress(dying - DEATH.scatters, 1 - DEATH.scatters);
      paintFigure(pen, { rig, pose, feet, facing: avatar.facing, flash, ink: dying ** 2, scatter });
      return;
    }

    const swing = run?.duel || run?.reward ? null : avatar.swing;
    const sinceImpactMs = swing ? (swing.ticks + game.clock.alpha) * TICK_MS - combat.melee.impactMs : Infinity;
    const pose = sumOf(
      this.blender.toward(movingPose(avatar, now), now),
      swingPose(sinceImpactMs),
      landingPose(cues.since('hero', 'landed', now)),
      flipPose(cues.since('hero', 'flipped', now)),
      reactionPose(cues, 'hero', CUT, now),
    );
    const facing = facingOf({ facing: avatar.facing, swing }, sinceImpactMs);
    const blinks = game.screen === 'play' && avatar.invulnerable?.reason === 'hurt';
    const isFaint = blinks && flash === 0 && wave(now, BLINK.periodMs) > 0;
    if (avatar.body.grounded) paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, movement.bodyPx.w + 8);
    if (isFaint) paintFigure(pen.faded(BLINK.opacity), { rig, pose, feet, facing });
    else
      paintFigure(pen, {
        rig,
        pose,
        feet,
        facing,
        flash,
        edge: { tint: GOLD, alpha: HALO_ALPHA * (1 - game.viewport.duelShare) },
      });
  }
}
