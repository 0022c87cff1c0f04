import type { Monster, Place } from '../../entities/index.ts';
import { TICK_MS } from '../../rules/units.ts';
import { easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { colourOf } from '../things/telegraphs.ts';
import type { Cues } from './cues.ts';
import { type Figure, paintFigure, paintShadow, rigOf } from './figure.ts';
import { monsterPose, strikePose } from './monsterPose.ts';
import { PoseBlender, REELING, sumOf } from './pose.ts';
import { hitFlash, reactionPose } from './reactions.ts';

const DEATH = { holdMs: 70, scatterMs: 300 };
/** In shares of the rise: the pool opens, the monster grows out of it, then the ink drains from both. */
const RISE = { opens: 0.2, growsFrom: 0.15, grows: 0.5, drainsFrom: 0.45 };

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
    const chosen = monsters.filter((monster) => enemies.some(({ id }) => id === monster.id) === (who === 'duelists'));
    for (const monster of chosen.sort(backToFront)) this.paintOne(picture, monster);
  }

  private paintOne(picture: Picture, monster: Monster): void {
    const { pen, game, art, now } = picture;
    const { id, kind, body, attack, facing } = monster;
    const sinceDeath = this.cues.since(id, 'died', now);
    if (monster.state === 'dead' && sinceDeath > DEATH.holdMs + DEATH.scatterMs) return;
    const feet = game.drawnAt(body);
    const standing = { rig: rigOf(art, kind), feet, facing, flash: hitFlash(this.cues, id, now) };

    if (monster.state === 'dead' && sinceDeath >= 0) {
      const scatter = progress(sinceDeath - DEATH.holdMs, DEATH.scatterMs);
      paintFigure(pen, { ...standing, pose: REELING, scatter, ink: easeOut(scatter) });
      return;
    }
    const blender = this.blenders.get(monster) ?? new PoseBlender();
    this.blenders.set(monster, blender);
    const { gait } = game.content.monsters.get(kind);
    const pose = sumOf(
      blender.toward(monsterPose(monster, gait, now), now),
      reactionPose(this.cues, id, strikePose(kind), now),
    );
    if (monster.risingTicks > 0) {
      paintRising(picture, monster, { ...standing, pose });
      return;
    }
    if (body.grounded && gait !== 'fly')
      paintShadow(pen, { x: feet.x + pose.forward * facing, y: feet.y }, monster.size.w);
    const edge = attack && attack.phase !== 'recover' ? { tint: colourOf(attack.blow), alpha: 1 } : undefined;
    paintFigure(pen, { ...standing, pose, edge });
  }
}

function paintRising({ pen, game, now }: Picture, { risingTicks, id }: Monster, figure: Figure): void {
  const risen = 1 - progress((risingTicks - game.clock.alpha) * TICK_MS, game.content.rules.monsters.riseMs);
  const grown = progress(risen - RISE.growsFrom, RISE.grows);
  const drained = progress(risen - RISE.drainsFrom, 1 - RISE.drainsFrom);
  const pose = { ...figure.pose, stretch: mix(-0.5, figure.pose.stretch, overshoot(grown)) };
  if (grown > 0) paintFigure(pen, { ...figure, pose, scale: easeOut(grown), ink: 1 - drained });
  const scale = easeOut(progress(risen, RISE.opens)) * (1 - drained ** 3);
  pen.draw({ name: 'fx/ink_pool', ...figure.feet, scale, scaleY: 1 + 0.12 * wave(now + id * 90, 380) });
}
