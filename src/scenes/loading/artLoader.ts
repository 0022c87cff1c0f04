import type Phaser from 'phaser';
import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { Place } from '../../entities/index.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { Wait } from '../../platform/downloads.ts';
import { tileOf } from '../../rules/units.ts';
import { type ArtNeeds, artNeedsOf } from './needs.ts';
import { TextureCache } from './textureCache.ts';

/** The needs are worked out this often, and at once for a new place or screen, a new kind of monster, or a long way moved. */
const AFRESH = { ms: 2000, tiles: 8 };

/** Keeps in the texture cache what the place on show calls for. */
export class ArtLoader {
  /** Each time the needs change, or a sheet comes or fails to. */
  readonly changes = new Channel();
  readonly textures: TextureCache;
  wait: Wait = 'loading';
  private needs: ArtNeeds = { shown: [], carried: [], near: [], next: [] };
  private screen: Game['screen'] | null = null;
  private awaited: string[] = [];
  /** What the needs were last worked out for. */
  private last: { place: Place | null; column: number; width: number; ms: number; kinds: Set<string> } | null = null;
  /** Packs that were wanted in this place. Each is kept until it is left, since a corpse or a spent card still shows. */
  private readonly met = new Set<string>();

  constructor(
    phaser: Phaser.Game,
    private readonly art: ArtManifest,
  ) {
    this.textures = new TextureCache(phaser, art, {
      changed: () => this.review(),
      missed: (pack) => {
        this.met.add(pack);
        this.textures.load([pack]);
        this.review();
      },
    });
  }

  /** Waits until the game's place can be drawn, and tells how much of it has come, from 0 to 1. */
  load(game: Game, progressed: (share: number) => void): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.changes.listen(() => {
        progressed(this.textures.shareOf(this.awaited));
        if (this.wait !== 'ready') return;
        stop();
        resolve();
      });
      this.follow(game);
    });
  }

  /** `beforeGap` is called if the place cannot be drawn yet, while the last picture's textures are still there. */
  follow(game: Game, beforeGap?: () => void): void {
    const { place } = game.world;
    const column = tileOf(place?.camera.x ?? 0);
    const width = game.viewport.size.w;
    if (this.screen === game.screen && this.isCurrent(place, column, width)) return;
    this.screen = game.screen;
    const isNewPlace = this.last?.place !== place;
    const kinds = new Set(place?.monsters.map(({ kind }) => kind));
    this.last = { place, column, width, ms: performance.now(), kinds };

    this.needs = artNeedsOf(game, this.art, width);
    const { shown, carried, near } = this.needs;
    this.awaited = isNewPlace || this.wait !== 'ready' ? [...shown, ...carried] : shown;
    if (this.textures.waitFor(this.awaited) !== 'ready') beforeGap?.();
    if (isNewPlace) this.met.clear();
    const wanted = [...shown, ...carried, ...near];
    // Regions are large, and open country has many.
    for (const pack of wanted) if (!game.content.scenery.has(pack)) this.met.add(pack);
    this.textures.keepOnly(new Set([...wanted, ...this.met]));
    this.textures.load([...shown, ...carried]);
    this.review();
  }

  /** Has all the art loaded again for the next picture. */
  forget(): void {
    this.textures.keepOnly(new Set());
    this.last = null;
    this.wait = 'loading';
  }

  private isCurrent(place: Place | null, column: number, width: number): boolean {
    const { last } = this;
    if (last?.place !== place || last.width !== width) return false;
    if (Math.abs(column - last.column) >= AFRESH.tiles || performance.now() - last.ms >= AFRESH.ms) return false;
    if (place) for (const { kind } of place.monsters) if (!last.kinds.has(kind)) return false;
    return true;
  }

  private review(): void {
    this.wait = this.textures.waitFor(this.awaited);
    if (this.wait === 'ready') this.textures.load(this.needs.near);
    if (!this.textures.isLoading) this.textures.prefetch(this.needs.next);
    this.changes.tell();
  }
}
