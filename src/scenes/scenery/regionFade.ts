import type { Place } from '../../entities/index.ts';
import { tileOf } from '../../rules/units.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { regionAt } from './regions.ts';

const FADE_MS = 1400;
/** How far past a border the hero goes before the sky follows, so that a fight there does not make it flicker. */
const SLACK_COLUMNS = 2;
/** More than this in one frame is an arrival and not a walk. */
const LEAP_COLUMNS = 12;

/** A region whose sky and air are showing, and how strongly. */
export interface ShownRegion {
  region: string;
  share: number;
}

/** The region that the sky belongs to. It fades by time, so that two backdrops are never drawn for long. */
export class RegionFade {
  private region = '';
  private before = '';
  private fadedMs = FADE_MS;
  private column = Number.POSITIVE_INFINITY;

  /** The one being left, if any, comes first. */
  follow({ game }: Pick<Picture, 'game'>, { map, land, avatar }: Place): ShownRegion[] {
    const column = tileOf(avatar.body.x);
    const at = (offset: number): string => regionAt(game.content, map, column + offset);
    this.fadedMs += game.clock.frameMs;
    if (!land || Math.abs(column - this.column) > LEAP_COLUMNS) {
      this.region = at(0);
      this.fadedMs = FADE_MS;
    } else if (at(-SLACK_COLUMNS) !== this.region && at(SLACK_COLUMNS) !== this.region) {
      [this.before, this.region] = [this.region, at(0)];
      this.fadedMs = Math.max(0, FADE_MS - this.fadedMs);
    }
    this.column = land ? column : Number.POSITIVE_INFINITY;
    const share = progress(this.fadedMs, FADE_MS);
    const coming = { region: this.region, share };
    return share < 1 ? [{ region: this.before, share: 1 - share }, coming] : [coming];
  }
}
