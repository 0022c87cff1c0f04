import type { Game } from '../../app/game.ts';
import { stanceOf } from '../../content/index.ts';
import { bellDuelOf, type Monster, type Place } from '../../entities/index.ts';
import { containsAt, inflate, sideOf } from '../../rules/geometry.ts';
import { keptIn } from '../../rules/lists.ts';
import { TICK_MS } from '../../rules/units.ts';
import { bossExposure } from '../../systems/queries/index.ts';
import { strikePose } from '../attacks/pose.ts';
import { attackViewOf } from '../attacks/table.ts';
import { shownAttackOf } from '../attacks/telegraphs.ts';
import type { ShownAttack } from '../attacks/view.ts';
import { BLOCK, GOLD, PALE_SPIRIT, SPIRIT, WHITE } from '../paint/colours.ts';
import { mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { shadeInCrowd } from './crowd.ts';
import { paintEntrance } from './entrance.ts';
import { actorMiddle, enlargementOf } from './fighters.ts';
import { paintRising, paintScattered } from './inkwork.ts';
import { paintBossAura, paintMarks, scaleOf } from './monsterMarks.ts';
import { monsterPose } from './monsterPose.ts';
import { landingPose, PoseBlender, partly, sumOf } from './pose.ts';
import { actorLookOf, type Puppet, paintAfterimages, paintPuppet, paintShadow, rigOf } from './puppet.ts';
import { hitFlash, reactionPose } from './reactions.ts';
import type { ActorTimeline } from './timeline.ts';

const DEATH = { holdMs: 70, scatterMs: 300, thrownPx: 34 };
const JOIN_MS = 600;
/** Of the hero's flash. A pack that is struck at once would merge into one white shape, and a boss is struck without pause. */
const FLASH_SHARES = { monster: 0.7, inCrowd: 0.25, boss: 0.5 };
const BOSS = { breakMs: 700, rageScale: 1.08 };
/** Of a full reel: all that is shown by a boss, or by one whose wind-up must still be read. */
const FLINCH_SHARE = 0.2;
const WAITING_OPACITY = 0.6;
/** Cold, so that it is taken neither for the hero's nor for a warning. */
const OUTLINE = { tint: BLOCK, alpha: 1 };
/** Its edge turns white for the last moment of a wind-up: the moment to jump. */
const LAST_CALL_MS = 140;
/** How far back in time the afterimages of a charge, a dive or a pounce reach. */
const BLUR_SECONDS = 0.09;
/** Feet farther out than this belong to a monster that cannot be seen. */
const OFF_SCREEN_PX = 170;

function flashShareIn(crowding: number): number {
  return mix(FLASH_SHARES.monster, FLASH_SHARES.inCrowd, crowding);
}

/** Small ones are drawn over large ones. */
function backToFront(a: Monster, b: Monster): number {
  return b.size.h - a.size.h || a.id - b.id;
}

function isThreatening({ attack }: Monster): boolean {
  return attack !== null && attack.phase !== 'recover';
}

type Layer = 'crowd' | 'attackers' | 'duelists';

/** An attacker comes out in front of the hero's own effects, unless it is so large that it would hide them all. */
function layerOf({ world: { run }, content }: Game, monster: Monster): Layer {
  const { id, kind } = monster;
  if (run?.duel) return run.duel.enemies.some((enemy) => enemy.id === id && !enemy.called) ? 'duelists' : 'crowd';
  return isThreatening(monster) && !content.bosses.has(kind) ? 'attackers' : 'crowd';
}

/** What takes the place of a monster's own edge, tint and flash. */
type Lighting = Pick<Puppet, 'edge' | 'tint' | 'flash'>;

interface Showing {
  /** It stands frozen while a duel is fought. */
  waits?: boolean;
  crowding?: number;
  lighting?: Lighting;
}

export class MonstersView {
  private readonly blenders = new WeakMap<Monster, PoseBlender>();

  constructor(private readonly timeline: ActorTimeline) {}

  /** While a duel is fought, the crowd stands frozen and faded. */
  paint(picture: Picture, { monsters }: Place, layer: Layer, crowding = 0): void {
    const { pen, game } = picture;
    const inSight = inflate(picture.view, OFF_SCREEN_PX);
    const chosen = monsters.filter(
      (monster) => layerOf(game, monster) === layer && containsAt(inSight, monster.body.x, monster.body.y),
    );
    const waits = layer === 'crowd' && Boolean(game.world.run?.duel);
    const { viewport } = game;
    const shown = waits ? { ...picture, pen: pen.faded(mix(1, WAITING_OPACITY, viewport.roomDuelShare)) } : picture;
    const showing = { waits, crowding };
    for (const monster of chosen.sort(backToFront)) {
      if (layer === 'duelists') {
        const enlarged = pen.enlarged(game.drawnAt(monster.body), enlargementOf(game, monster));
        this.paintOne({ ...picture, pen: enlarged }, monster, {});
      } else this.paintOne(shown, monster, showing);
    }
  }

  paintOne(picture: Picture, monster: Monster, { waits = false, crowding = 0, lighting }: Showing): void {
    const { pen, game, art, now } = picture;
    const { id, kind, body, attack, facing } = monster;
    const sinceDeath = this.timeline.since(id, 'died', now);
    if (monster.state === 'dead' && sinceDeath > DEATH.holdMs + DEATH.scatterMs) return;
    const feet = game.drawnAt(body);
    const isBoss = game.content.bosses.has(kind);
    const flash = hitFlash(this.timeline, id, now) * (isBoss ? FLASH_SHARES.boss : flashShareIn(crowding));
    const form = (isBoss && stanceOf(game.content, monster)?.form) || kind;
    const rig = rigOf(art, form);
    const def = game.content.monsters.get(kind);
    const scale = isBoss ? monster.size.h / def.height : scaleOf(monster);
    const standing = { rig, feet, facing, flash, scale };

    if (monster.state === 'dead' && sinceDeath >= 0) {
      const thrownPx = DEATH.thrownPx * sideOf(actorMiddle(game, 'hero') ?? feet, feet);
      paintScattered(picture, { ...standing, thrownPx }, progress(sinceDeath - DEATH.holdMs, DEATH.scatterMs));
      return;
    }
    const look = actorLookOf(game.content, form);
    const move = attack && {
      def: game.content.attacks.get(attack.id),
      windup: actorLookOf(game.content, kind).windups[attack.id],
    };
    const reaction = reactionPose(this.timeline, id, strikePose(look), now);
    const gaitMs = waits && !bellDuelOf(game.world) ? 0 : this.timeline.roomMs(now);
    const pose = sumOf(
      keptIn(this.blenders, monster, () => new PoseBlender()).toward(
        monsterPose(monster, def, look, move, gaitMs),
        now,
      ),
      // A hop has a squash of its own.
      landingPose(def.gait === 'hop' ? Infinity : this.timeline.since(id, 'landed', now)),
      attack || (isBoss && !monster.duelist) ? partly(reaction, FLINCH_SHARE) : reaction,
    );
    const risen = this.risenShare(picture, monster, isBoss);
    if (risen < 1) {
      // One that rises again later was only stuck.
      if (isBoss && monster.woundUpAtTick === 0) paintEntrance(picture, monster, look, { ...standing, pose }, risen);
      else paintRising(picture, monster, { ...standing, pose }, risen);
      return;
    }
    if (body.grounded && def.gait !== 'fly')
      paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, monster.size.w);
    if (isBoss) paintBossAura(picture, monster, feet, look.light);
    const edge = picture.comfort.outlines ? OUTLINE : undefined;
    const puppet = {
      rig,
      pose,
      feet,
      facing,
      flash,
      scale,
      edge,
      isBold: false,
      tint: isBoss || isThreatening(monster) ? WHITE : shadeInCrowd(monster, crowding),
    };
    if (isBoss || lighting) Object.assign(puppet, isBoss && bossLook(picture.game, monster, scale), lighting);
    paintAlive(picture, monster, waits ? null : shownAttackOf(game, monster), puppet);
    if (!isBoss) return;
    const broken = progress(this.timeline.since(id, 'broken', now), BOSS.breakMs);
    if (broken < 1) paintScattered(picture, standing, broken);
  }

  /** The rules time a rise in real time. One summoned to a duel is there at once, and only seems to rise. */
  private risenShare({ game, now }: Picture, { id, risingTicks }: Monster, isBoss: boolean): number {
    if (risingTicks === 0) return progress(this.timeline.since(id, 'joined', now), JOIN_MS);
    const { bossEntranceMs, riseMs } = game.content.rules.monsters;
    return 1 - progress((risingTicks - game.clock.alpha) * TICK_MS, isBoss ? bossEntranceMs : riseMs);
  }
}

/** Its edge is blue while it takes less than usual, and gold while it takes more. */
function bossLook(game: Game, boss: Monster, grown: number): Partial<Puppet> {
  if (boss.duelist) return { tint: PALE_SPIRIT, edge: { tint: SPIRIT, alpha: 1 } };
  const scale = grown * (boss.bossPhase > 0 ? BOSS.rageScale : 1);
  const exposure = bossExposure(game, boss);
  return exposure === 1 ? { scale } : { scale, edge: { tint: exposure > 1 ? GOLD : BLOCK, alpha: 1 }, isBold: true };
}

/** Dresses the puppet for its attack, and paints it. */
function paintAlive(picture: Picture, monster: Monster, threat: ShownAttack | null, puppet: Puppet): void {
  const { body } = monster;
  const { outlines, reducedMotion } = picture.comfort;
  if (threat && threat.zones.length > 0) {
    const { phase, length, ticks } = threat.attack;
    const isDue = phase === 'windup' && (length - ticks) * TICK_MS <= LAST_CALL_MS;
    puppet.edge = { tint: isDue ? WHITE : threat.tint, alpha: 1 };
    puppet.isBold = outlines;
  }
  const isRushing = threat?.attack.phase === 'strike' && (body.vx !== 0 || body.vy !== 0);
  if (isRushing && picture.quality === 'high' && !reducedMotion) {
    const behind = { x: -body.vx * BLUR_SECONDS, y: -body.vy * BLUR_SECONDS };
    paintAfterimages(picture.pen, puppet, behind, threat.tint);
  }
  const paintOwn = threat && attackViewOf(threat.def).paintMonster;
  if (paintOwn) paintOwn(picture, threat, puppet);
  else paintPuppet(picture.pen, puppet);
  paintMarks(picture, monster, puppet);
}
