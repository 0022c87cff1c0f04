import type { Point } from '../../rules/geometry.ts';
import type { Pen, TextStyle } from '../paint/pen.ts';

/** The size at which these icons are baked. */
const ICON_PX = 28;
const GAP_PX = 2;

/** An icon and its number. */
export interface Badge extends Omit<TextStyle, 'align'> {
  icon: string;
  text: string;
  iconScale?: number;
}

export function badgeWidth(pen: Pen, badge: Badge): number {
  return ICON_PX * (badge.iconScale ?? 1) + GAP_PX + pen.measure(badge.text, badge);
}

/** `align` is as for text. Returns where its right end is. */
export function paintBadge(pen: Pen, badge: Badge, { x, y }: Point, align = 0): number {
  const { icon, text, iconScale = 1, scale = 1, alpha } = badge;
  const width = badgeWidth(pen, badge);
  const left = x - width * align;
  const textLeft = left + ICON_PX * iconScale + GAP_PX;
  pen.draw({ name: `icons/${icon}`, x: left + (ICON_PX * iconScale) / 2, y, scale: iconScale * scale, alpha });
  pen.write(text, { x: (textLeft + left + width) / 2, y }, { ...badge, align: 0.5 });
  return left + width;
}
