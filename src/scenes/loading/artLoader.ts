import type Phaser from 'phaser';
import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { Wait } from '../../platform/downloads.ts';
import { type ArtNeeds, artNeedsOf } from './needs.ts';
import { TextureCache } from './textureCache.ts';

/** Keeps in the texture cache what the place on show calls for. */
export class ArtLoader {
  /** Each time the needs change, or a sheet comes or fails to. */
  readonly changes = new Channel();
  readonly textures: TextureCache;
  wait: Wait = 'loading';
  private needs: ArtNeeds = { shown: [], near: [], next: [] };
  private followed = '';

  constructor(phaser: Phaser.Game, art: ArtManifest) {
    this.textures = new TextureCache(phaser, art, () => this.review());
  }

  /** Waits until the game's place can be drawn, and tells how much of it has come, from 0 to 1. */
  load(game: Game, progressed: (share: number) => void): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.changes.listen(() => {
        progressed(this.textures.shareOf(this.needs.shown));
        if (this.wait !== 'ready') return;
        stop();
        resolve();
      });
      this.follow(game);
    });
  }

  /** `beforeGap` is called if the place cannot be drawn yet, while the last picture's textures are still there. */
  follow(game: Game, beforeGap?: () => void): void {
    const needs = artNeedsOf(game, game.viewport.size.w);
    const key = `${needs.shown} ${needs.near}`;
    if (key === this.followed) return;
    if (this.textures.waitFor(needs.shown) !== 'ready') beforeGap?.();
    this.followed = key;
    this.needs = needs;
    this.textures.keepOnly(needs.near);
    this.review();
  }

  private review(): void {
    this.wait = this.textures.waitFor(this.needs.shown);
    if (this.wait === 'ready') this.textures.prefetch(this.needs.next);
    this.changes.tell();
  }
}
