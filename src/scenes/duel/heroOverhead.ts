import { currentHero, type Duel, type Place } from '../../entities/index.ts';
import { incomingDamage } from '../../systems/queries.ts';
import { rigOfHero } from '../actors/heroLook.ts';
import { badgeWidth, paintBadge } from '../hud/badge.ts';
import { PALE_SPIRIT, SPIRIT } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { headOf, paintBlock, paintStatuses } from './marks.ts';

const ABOVE_PX = 28;
const STATUSES_ABOVE_PX = 34;

/** Spirit is the life at stake, so it is large, between the block that guards it and what ending the turn would cost. */
export function paintHeroOverhead(picture: Picture, { avatar }: Place, duel: Duel): void {
  const { pen, game, language, now } = picture;
  const head = headOf(picture, avatar.body, rigOfHero(picture));
  const at = { x: head.x, y: head.y - ABOVE_PX };
  const spirit = currentHero(game.world)?.spirit ?? 0;
  const badge = { icon: 'spirit', iconScale: 1.4, text: String(spirit), size: 32, colour: PALE_SPIRIT };
  const right = paintBadge(pen, badge, at, 0.5);
  paintBlock(pen, duel.hero.block, { x: right - badgeWidth(pen, badge) - 16, y: at.y + 2 }, 1.3);
  paintStatuses(pen, duel.hero, { x: at.x, y: at.y - STATUSES_ABOVE_PX });
  const amount = duel.phase === 'hero' ? incomingDamage(game) : 0;
  if (amount === 0) return;
  const scale = amount >= spirit ? 1.2 + 0.15 * wave(now, 500) : 1;
  pen.write(language.t('hud.loss', { amount }), { x: right + 5, y: at.y + 3 }, { size: 20, colour: SPIRIT, scale });
}
