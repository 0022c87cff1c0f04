import type { Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { heroOf } from '../../systems/queries.ts';
import { GOLD } from '../paint/colours.ts';
import { afterglow, easeOut, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { arrowArt } from '../things/shots.ts';
import { attackLook } from './attackPose.ts';
import type { Cues } from './cues.ts';
import { type Figure, paintFigure, paintShadow } from './figure.ts';
import { paintSnores, paintWard } from './heroAuras.ts';
import { rigOfHero } from './heroLook.ts';
import { CUT, FALLEN, facingOf, flipPose, movingPose, sleepingPose } from './heroPose.ts';
import { landingPose, PoseBlender, partly, sumOf } from './pose.ts';
import { hitFlash, reactionPose } from './reactions.ts';
import { jointOf } from './rig.ts';

/** The halo finds the hero in a crowd; a duel has none. */
const HALO_ALPHA = 0.7;
const BLINK = { periodMs: 150, opacity: 0.3 };
/** In shares of the time that dying takes. */
const DEATH = { fallen: 0.35, scatters: 0.6 };
const RISING = { gatherMs: 380, glowMs: 900 };
/** How far the point of an arrow on the string is in front of the bow's grip. */
const NOCKED_PX = { loose: 24, drawBack: 13 };

function paintNockedArrow({ pen, game }: Picture, { rig, pose, feet, facing }: Figure, drawn: number): void {
  const bow = rig.parts.find(({ name }) => name === 'weapon');
  if (!bow) return;
  const grip = jointOf(rig, bow, pose);
  const x = feet.x + (grip.x + NOCKED_PX.loose - NOCKED_PX.drawBack * drawn) * facing;
  pen.draw({ name: arrowArt(heroOf(game).ammo), x, y: feet.y + grip.y, scaleX: facing });
}

export class HeroView {
  private readonly blender = new PoseBlender();

  constructor(private readonly cues: Cues) {}

  /** With a duel's lunge, so that the lantern's light goes along. */
  feetAt({ game, now }: Picture, { avatar }: Place): Point {
    const { x, y } = game.drawnAt(avatar.body);
    return { x: x + avatar.facing * reactionPose(this.cues, 'hero', CUT, now).forward, y };
  }

  paint(picture: Picture, place: Place): void {
    if (place.avatar.asleep) this.paintAsleep(picture, place);
    else if (picture.game.world.run?.ending?.outcome === 'died') this.paintDying(picture, place);
    else this.paintAwake(picture, place);
  }

  private paintAsleep(picture: Picture, { avatar: { body: feet } }: Place): void {
    const { pen, now } = picture;
    const rig = rigOfHero(picture);
    paintFigure(pen, { rig, pose: this.blender.toward(sleepingPose(now, rig.scale.y), now), feet, facing: 1 });
    paintSnores(picture, feet);
  }

  private paintDying(picture: Picture, { avatar: { body, facing } }: Place): void {
    const { pen, game, now } = picture;
    const feet = game.drawnAt(body);
    const dying = progress(this.cues.since('hero', 'died', now), game.content.rules.run.deathMs);
    const pose = partly(FALLEN, easeOut(progress(dying, DEATH.fallen)));
    const scatter = progress(dying - DEATH.scatters, 1 - DEATH.scatters);
    const flash = hitFlash(this.cues, 'hero', now);
    paintFigure(pen, { rig: rigOfHero(picture), pose, feet, facing, flash, ink: dying ** 2, scatter });
  }

  private paintAwake(picture: Picture, place: Place): void {
    const { pen, game, now } = picture;
    const { cues } = this;
    const { avatar } = place;
    const { run } = game.world;
    const feet = game.drawnAt(avatar.body);
    const swing = run?.duel || run?.reward ? null : avatar.swing;
    const attack = attackLook(game.content, swing, ((swing?.ticks ?? 0) + game.clock.alpha) * TICK_MS);
    const pose = sumOf(
      this.blender.toward(movingPose(avatar, now), now),
      attack.pose,
      landingPose(cues.since('hero', 'landed', now)),
      flipPose(cues.since('hero', 'flipped', now)),
      reactionPose(cues, 'hero', CUT, now),
    );
    const facing = facingOf({ facing: avatar.facing, swing }, attack.sinceBlowMs);
    const sinceRisen = cues.since('hero', 'revived', now);
    const flash = Math.max(hitFlash(cues, 'hero', now), afterglow(sinceRisen, RISING.glowMs));
    const scatter = afterglow(sinceRisen, RISING.gatherMs) ** 2;
    const figure = { rig: rigOfHero(picture), pose, feet, facing, flash, scatter };
    const blinks = game.screen === 'play' && avatar.invulnerable?.reason === 'hurt';
    const edge = { tint: GOLD, alpha: HALO_ALPHA * (1 - game.viewport.duelShare) };
    const shadowPx = game.content.rules.movement.bodyPx.w + 8;

    if (avatar.body.grounded) paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, shadowPx);
    if (blinks && flash === 0 && wave(now, BLINK.periodMs) > 0) paintFigure(pen.faded(BLINK.opacity), figure);
    else paintFigure(pen, { ...figure, edge });
    if (attack.drawn !== null) paintNockedArrow(picture, figure, attack.drawn);
    paintWard(picture, this.feetAt(picture, place));
  }
}
