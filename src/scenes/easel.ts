import Phaser from 'phaser';
import type { Comfort } from '../app/settings/comfort.ts';
import type { TextureCache } from './loading/textureCache.ts';
import { Pen } from './paint/pen.ts';
import { QuadList } from './paint/quadList.ts';
import { QuadPaper } from './paint/quadPaper.ts';
import type { PaintedScene } from './paintedScene.ts';

/** Phaser's one scene. All of the game's are painted onto it in turn, so that a picture is one batch. */
export class Easel {
  private readonly list: QuadList;
  /** One for each depth, since each has a scale of its own and so its own glyphs. */
  private readonly papers: { paper: QuadPaper; pen: Pen }[] = [];

  constructor(
    phaser: Phaser.Game,
    private readonly textures: TextureCache,
    private readonly comfort: Readonly<Comfort>,
  ) {
    const scene = new Phaser.Scene({ key: 'easel', plugins: [] });
    phaser.scene.add('easel', scene, true);
    this.list = new QuadList(scene);
    for (const event of [Phaser.Textures.Events.ADD, Phaser.Textures.Events.REMOVE]) {
      phaser.textures.on(event, () => this.forgetKept());
    }
  }

  /** Back to front. `cssScale` is CSS pixels to a logical pixel. */
  paint(scenes: readonly PaintedScene[], cssScale: number): void {
    this.list.clear();
    for (let depth = 0; depth < scenes.length; depth++) {
      const scene = scenes[depth] as PaintedScene;
      const { paper, pen } = this.papers[depth] ?? this.addPaper();
      const view = scene.view();
      paper.begin(view, cssScale);
      scene.paintWith(pen, view);
      paper.end();
    }
  }

  /** For when the textures, the language or the quality have changed under what was kept. */
  forgetKept(): void {
    for (const { paper } of this.papers) paper.forgetKept();
  }

  forgetGlyphs(): void {
    for (const { paper } of this.papers) paper.glyphs.forget();
  }

  private addPaper(): { paper: QuadPaper; pen: Pen } {
    const paper = new QuadPaper(this.list, this.textures, this.comfort);
    const added = { paper, pen: new Pen(paper) };
    this.papers.push(added);
    return added;
  }
}
