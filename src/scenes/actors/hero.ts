import type { Avatar, Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { GOLD, WHITE } from '../paint/colours.ts';
import { afterglow, easeOut, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { type AttackLook, attackLook } from './attackPose.ts';
import { paintDrawnString } from './bowstring.ts';
import { paintCarriedBell } from './carriedBell.ts';
import { enlargementOf } from './fighters.ts';
import { paintShields, paintSnores, paintWard } from './heroAuras.ts';
import { rigOfHero } from './heroLook.ts';
import { FALLEN, facingOf, flipPose, movingPose, sleepingPose, wakingPose } from './heroPose.ts';
import { LUNGE, landingPose, PoseBlender, partly, sumOf } from './pose.ts';
import { type Puppet, paintAfterimages, paintPuppet, paintShadow } from './puppet.ts';
import { hitFlash, reactionPose } from './reactions.ts';
import { strokeOf } from './strokes.ts';
import type { ActorTimeline } from './timeline.ts';

/** The halo finds the hero in a crowd; a duel has none. */
const HALO_ALPHA = 0.85;
/** It blushes inside a white halo. Any darker, and a hero who has just been hurt is lost against a red zone. */
const BLINK = { periodMs: 150, tint: 0xffb4b4 };
/** In shares of the time that dying takes. */
const DEATH = { fallen: 0.35, scatters: 0.6 };
const RISING = { gatherMs: 380, glowMs: 900 };
/** How far back in time its afterimages reach, and how long a somersault leaves them. */
const BLUR = { seconds: 0.06, flipMs: 240, lungeShare: 0.7 };

export class HeroView {
  private readonly blender = new PoseBlender();

  constructor(private readonly timeline: ActorTimeline) {}

  /** With a duel's lunge, so that the lantern's light goes along. */
  feetAt({ game, now }: Picture, { avatar }: Place): Point {
    const { x, y } = game.drawnAt(avatar.body);
    const { forward } = reactionPose(this.timeline, 'hero', strokeOf(game).struck, now);
    return { x: x + avatar.facing * forward * enlargementOf(game), y };
  }

  paint(given: Picture, place: Place): void {
    const { game, pen } = given;
    const picture = { ...given, pen: pen.enlarged(game.drawnAt(place.avatar.body), enlargementOf(game)) };
    if (place.avatar.asleep) this.paintAsleep(picture, place);
    else if (picture.game.world.run?.ending?.outcome === 'died') this.paintDying(picture, place);
    else this.paintAwake(picture, place);
  }

  private paintAsleep(picture: Picture, { avatar: { body: feet } }: Place): void {
    const { pen, now } = picture;
    const rig = rigOfHero(picture);
    // The last moment of sleep is the moment of waking.
    this.timeline.mark('hero', 'woke', now);
    paintPuppet(pen, { rig, pose: sleepingPose(now, rig.scale.y), feet, facing: 1 });
    paintSnores(picture, feet);
  }

  private paintDying(picture: Picture, { avatar: { body, facing } }: Place): void {
    const { pen, game, now } = picture;
    const feet = game.drawnAt(body);
    const dying = progress(this.timeline.since('hero', 'died', now), game.content.rules.run.deathMs);
    const pose = partly(FALLEN, easeOut(progress(dying, DEATH.fallen)));
    const scatter = progress(dying - DEATH.scatters, 1 - DEATH.scatters);
    const flash = hitFlash(this.timeline, 'hero', now);
    paintPuppet(pen, { rig: rigOfHero(picture), pose, feet, facing, flash, ink: dying ** 2, scatter });
  }

  private awakePuppet(picture: Picture, avatar: Avatar): Puppet & Pick<AttackLook, 'drawn'> {
    const { game, now } = picture;
    const { timeline } = this;
    const { run } = game.world;
    const rig = rigOfHero(picture);
    const stroke = strokeOf(game);
    const swing = run?.duel || run?.reward ? null : avatar.swing;
    const attack = attackLook(game.content, swing, stroke, ((swing?.ticks ?? 0) + game.clock.alpha) * TICK_MS);
    const sinceRisen = timeline.since('hero', 'revived', now);
    return {
      rig,
      pose: sumOf(
        this.blender.toward(movingPose(avatar, timeline.roomMs(now)), now),
        attack.pose,
        landingPose(timeline.since('hero', 'landed', now)),
        flipPose(timeline.since('hero', 'flipped', now)),
        wakingPose(timeline.since('hero', 'woke', now), sleepingPose(now, rig.scale.y)),
        wakingPose(sinceRisen, FALLEN),
        reactionPose(timeline, 'hero', stroke.struck, now),
      ),
      feet: game.drawnAt(avatar.body),
      facing: facingOf({ facing: avatar.facing, swing }, attack.sinceBlowMs),
      flash: Math.max(hitFlash(timeline, 'hero', now), afterglow(sinceRisen, RISING.glowMs)),
      scatter: afterglow(sinceRisen, RISING.gatherMs) ** 2,
      without: attack.drawn === null ? undefined : 'string',
      drawn: attack.drawn,
    };
  }

  private paintBlur({ pen, now }: Picture, { body }: Avatar, puppet: Puppet): void {
    const flipping = afterglow(this.timeline.since('hero', 'flipped', now), BLUR.flipMs);
    const dashing = afterglow(this.timeline.since('hero', 'lunged', now), 2 * LUNGE.outMs);
    const behind =
      dashing > 0
        ? { x: -BLUR.lungeShare * puppet.pose.forward * puppet.facing, y: 0 }
        : { x: -body.vx * BLUR.seconds, y: -body.vy * BLUR.seconds };
    if (flipping + dashing > 0) paintAfterimages(pen.faded(easeOut(Math.max(flipping, dashing))), puppet, behind, GOLD);
  }

  private paintAwake(picture: Picture, place: Place): void {
    const { pen, game, now, comfort } = picture;
    const { avatar } = place;
    const puppet = this.awakePuppet(picture, avatar);
    const { feet, pose, facing, flash, drawn } = puppet;
    const blinks = game.screen === 'play' && avatar.invulnerable?.reason === 'hurt';
    const isDim = blinks && (comfort.noFlashes || (flash === 0 && wave(now, BLINK.periodMs) > 0));
    const edge = {
      tint: isDim ? WHITE : GOLD,
      alpha: comfort.outlines ? 1 : HALO_ALPHA * (1 - game.viewport.duelShare),
    };
    const shadowPx = game.content.rules.movement.bodyPx.w + 8;

    if (avatar.body.grounded) paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, shadowPx);
    if (!comfort.reducedMotion) this.paintBlur(picture, avatar, puppet);
    paintPuppet(pen, Object.assign(puppet, { edge, isBold: comfort.outlines, tint: isDim ? BLINK.tint : undefined }));
    if (drawn !== null) paintDrawnString(picture, puppet, drawn);
    paintCarriedBell(picture, puppet);
    paintShields(picture, feet);
    paintWard(picture, { x: feet.x + pose.forward * facing, y: feet.y });
  }
}
