import type { ActorLook } from '../../content/index.ts';
import type { Place } from '../../entities/index.ts';
import { type Facing, type Point, sideOf } from '../../rules/geometry.ts';
import { peopleWithNews, villagers } from '../../systems/queries/index.ts';
import { easeOut, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { between, idlePose, type Pose, pose, sumOf } from './pose.ts';
import { actorLookOf, paintPuppet, paintShadow, rigOf } from './puppet.ts';

/** Within the first they have turned to the hero, and within the second their greeting is at its fullest. */
const NOTICE_PX = { from: 190, fully: 110 };
const HAMMER = { ms: 1300, raised: 0.8 };
export const SHADOW_PX = 34;
const NEWS = { above: 66, ahead: 6, bob: 2.5, bobMs: 1400 };

function workPose({ work }: ActorLook, ms: number): Pose {
  if (work === 'sway') return pose({ turns: { head: 4 * wave(ms, 5200), body: 1.5 * wave(ms, 3700) } });
  const beat = wrap(ms / HAMMER.ms, 1);
  const raised = easeOut(progress(beat, HAMMER.raised)) - progress(beat - HAMMER.raised, 0.08);
  return pose({ turns: { arm: 22 - 52 * raised, body: 5 - 9 * raised } });
}

/** A villager works facing east until the hero comes near, and then turns and waves. */
export function villagerStance(
  look: ActorLook,
  villager: Point,
  hero: Point,
  now: number,
): { pose: Pose; facing: Facing } {
  const attention = progress(NOTICE_PX.from - Math.abs(hero.x - villager.x), NOTICE_PX.from - NOTICE_PX.fully);
  const ms = now + villager.x * 3;
  const greeting = pose({ turns: { head: -4, arm: -16 + 7 * wave(ms, 900) } });
  return {
    pose: sumOf(idlePose(ms), between(workPose(look, ms), greeting, attention)),
    facing: attention > 0 ? sideOf(villager, hero) : 1,
  };
}

export function paintVillagers({ pen, game, art, now }: Picture, { avatar }: Place): void {
  const withNews = peopleWithNews(game);
  for (const feet of villagers(game)) {
    paintShadow(pen, feet, SHADOW_PX);
    paintPuppet(pen, {
      rig: rigOf(art, feet.id),
      feet,
      ...villagerStance(actorLookOf(game.content, feet.id), feet, avatar.body, now),
    });
    const y = feet.y - NEWS.above + NEWS.bob * wave(now + feet.x, NEWS.bobMs);
    if (withNews.includes(feet.id)) pen.draw({ name: 'village/news', x: feet.x + NEWS.ahead, y });
  }
}
