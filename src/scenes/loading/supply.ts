import type Phaser from 'phaser';
import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { Wait } from '../../platform/downloads.ts';
import { Library } from './library.ts';
import { type Needs, needsOf } from './needs.ts';

/** Keeps in the library what the place on show calls for. */
export class Supply {
  /** Each time the needs change, or a sheet comes or fails to. */
  readonly changes = new Channel();
  readonly library: Library;
  wait: Wait = 'loading';
  private needs: Needs = { shown: [], near: [], next: [] };
  private followed = '';

  constructor(phaser: Phaser.Game, art: ArtManifest) {
    this.library = new Library(phaser, art, () => this.review());
  }

  /** Waits until the game's place can be drawn, and tells how much of it has come, from 0 to 1. */
  load(game: Game, progressed: (share: number) => void): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.changes.listen(() => {
        progressed(this.library.shareOf(this.needs.shown));
        if (this.wait !== 'ready') return;
        stop();
        resolve();
      });
      this.follow(game);
    });
  }

  /** `beforeGap` is called if the place cannot be drawn yet, while the last picture's textures are still there. */
  follow({ content, world, viewport }: Game, beforeGap?: () => void): void {
    const needs = needsOf(content, world.place, viewport.size.w);
    const key = `${needs.shown} ${needs.near}`;
    if (key === this.followed) return;
    if (this.library.waitFor(needs.shown) !== 'ready') beforeGap?.();
    this.followed = key;
    this.needs = needs;
    this.library.keepOnly(needs.near);
    this.review();
  }

  private review(): void {
    this.wait = this.library.waitFor(this.needs.shown);
    if (this.wait === 'ready') this.library.prefetch(this.needs.next);
    this.changes.tell();
  }
}
