import type { AttackDef } from '../../content/index.ts';
import type { Monster, Place } from '../../entities/index.ts';
import { contains, inflate } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { PALE_SPIRIT, SPIRIT } from '../paint/colours.ts';
import { easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { colourOf } from '../things/dangerShapes.ts';
import type { Cues } from './cues.ts';
import { type Figure, paintFigure, paintShadow, rigOf } from './figure.ts';
import { isWhirl, strikePose } from './monsterAttackPose.ts';
import { paintBossAura, paintMarks, paintWhirl, scaleOf } from './monsterMarks.ts';
import { monsterPose } from './monsterPose.ts';
import { PoseBlender, partly, REELING, sumOf } from './pose.ts';
import { hitFlash, reactionPose } from './reactions.ts';

const DEATH = { holdMs: 70, scatterMs: 300 };
/** In shares of the rise: the pool opens, the monster grows out of it, then the ink drains from both. */
const RISE = { opens: 0.2, growsFrom: 0.15, grows: 0.5, drainsFrom: 0.45 };
const POOL_FITS_PX = 36;
const BOSS = { flashShare: 0.5, flinchShare: 0.2, breakMs: 700, rageTint: 0xffb8a0, rageScale: 1.08 };
/** How much larger one that bursts grows, and how often it blinks, faster and faster. */
const SWELL = 0.6;
const BLINKS = 5;
/** Feet farther out than this belong to a monster that cannot be seen. */
const OFF_SCREEN_PX = 170;

/** Small ones are drawn over large ones, and one that attacks over all. */
function backToFront(a: Monster, b: Monster): number {
  return Number(a.attack !== null) - Number(b.attack !== null) || b.size.h - a.size.h || a.id - b.id;
}

export class MonstersView {
  private readonly blenders = new WeakMap<Monster, PoseBlender>();

  constructor(private readonly cues: Cues) {}

  /** Those in the duel, if there is one, are drawn apart from the rest, which it dims. */
  paint(picture: Picture, { monsters }: Place, who: 'bystanders' | 'duelists'): void {
    const enemies = picture.game.world.run?.duel?.enemies ?? [];
    const inSight = inflate(picture.view, OFF_SCREEN_PX);
    const chosen = monsters.filter(
      ({ id, body }) => contains(inSight, body) && enemies.some((enemy) => enemy.id === id) === (who === 'duelists'),
    );
    for (const monster of chosen.sort(backToFront)) this.paintOne(picture, monster);
  }

  private paintOne(picture: Picture, monster: Monster): void {
    const { pen, game, art, now } = picture;
    const { id, kind, body, attack, facing } = monster;
    const sinceDeath = this.cues.since(id, 'died', now);
    if (monster.state === 'dead' && sinceDeath > DEATH.holdMs + DEATH.scatterMs) return;
    const feet = game.drawnAt(body);
    const isBoss = game.content.bosses.has(kind);
    // A boss is struck without pause, and would be lost in white.
    const flash = hitFlash(this.cues, id, now) * (isBoss ? BOSS.flashShare : 1);
    const standing = { rig: rigOf(art, kind), feet, facing, flash, scale: scaleOf(monster) };

    if (monster.state === 'dead' && sinceDeath >= 0) {
      paintScattered(picture, standing, progress(sinceDeath - DEATH.holdMs, DEATH.scatterMs));
      return;
    }
    const def = game.content.monsters.get(kind);
    const move = attack && game.content.attacks.get(attack.id);
    const blender = this.blenders.get(monster) ?? new PoseBlender();
    this.blenders.set(monster, blender);
    const reaction = reactionPose(this.cues, id, strikePose(kind), now);
    const pose = sumOf(
      blender.toward(monsterPose(monster, def, move, now), now),
      isBoss && !monster.duelist ? partly(reaction, BOSS.flinchShare) : reaction,
    );
    if (monster.risingTicks > 0) {
      const { bossEntranceMs, riseMs } = game.content.rules.monsters;
      paintRising(picture, monster, { ...standing, pose }, isBoss ? bossEntranceMs : riseMs);
      return;
    }
    if (body.grounded && def.gait !== 'fly')
      paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, monster.size.w);
    if (isBoss) paintBossAura(picture, monster, feet);
    paintAlive(picture, monster, move, { ...standing, pose, ...(isBoss && bossLook(monster)) });
    const broken = progress(this.cues.since(id, 'broken', now), BOSS.breakMs);
    if (broken < 1) paintScattered(picture, standing, broken);
  }
}

function bossLook({ duelist, enraged }: Monster): Partial<Figure> {
  if (duelist) return { tint: PALE_SPIRIT, edge: { tint: SPIRIT, alpha: 1 } };
  return enraged ? { tint: BOSS.rageTint, scale: BOSS.rageScale } : {};
}

function paintAlive(picture: Picture, monster: Monster, move: AttackDef | null, given: Figure): void {
  const { attack } = monster;
  const figure = { ...given };
  const threat = attack && attack.phase !== 'recover' ? attack : null;
  const whirlsIn = move && isWhirl(move) && threat?.zone;
  if (threat && move?.kind !== 'summon') figure.edge = { tint: colourOf(threat.blow), alpha: 1 };
  if (whirlsIn) figure.without = 'chain';
  if (threat && move?.kind === 'burst') {
    const due = progress(threat.ticks, threat.length);
    figure.scale = scaleOf(monster) * (1 + SWELL * due);
    if (wave(due ** 2, 1 / BLINKS) > 0.3) figure.flash = 0.5;
  }
  paintFigure(picture.pen, figure);
  if (whirlsIn) paintWhirl(picture, monster, figure, whirlsIn);
  paintMarks(picture, monster, figure);
}

function paintScattered({ pen }: Picture, figure: Omit<Figure, 'pose'>, scatter: number): void {
  paintFigure(pen, { ...figure, pose: REELING, scatter, ink: easeOut(scatter) });
}

function paintRising({ pen, game, now }: Picture, monster: Monster, figure: Figure, riseMs: number): void {
  const { risingTicks, id, size } = monster;
  const risen = 1 - progress((risingTicks - game.clock.alpha) * TICK_MS, riseMs);
  const grown = progress(risen - RISE.growsFrom, RISE.grows);
  const drained = progress(risen - RISE.drainsFrom, 1 - RISE.drainsFrom);
  const pose = { ...figure.pose, stretch: mix(-0.5, figure.pose.stretch, overshoot(grown)) };
  if (grown > 0) paintFigure(pen, { ...figure, pose, scale: scaleOf(monster) * easeOut(grown), ink: 1 - drained });
  const scale = Math.max(1, size.w / POOL_FITS_PX) * easeOut(progress(risen, RISE.opens)) * (1 - drained ** 3);
  pen.draw({ name: 'fx/ink_pool', ...figure.feet, scale, scaleY: 1 + 0.12 * wave(now + id * 90, 380) });
}
