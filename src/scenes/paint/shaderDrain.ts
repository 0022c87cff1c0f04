import type Phaser from 'phaser';

/**
 * WebGL has no blend mode that takes colour away. Instead the main camera draws what is to be drained through a
 * filter, and a second camera draws the rest over it. Outside a duel neither costs anything.
 */
export class ShaderDrain {
  /** The `cameraFilter` of an image that is drawn now. */
  skippedCameras = 0;
  private made: { over: Phaser.Cameras.Scene2D.Camera; filter: Phaser.Filters.ColorMatrix } | null = null;

  constructor(private readonly scene: Phaser.Scene) {}

  start(drained: readonly Phaser.GameObjects.Image[], share: number): void {
    const { cameras } = this.scene;
    const { main } = cameras;
    this.made ??= { over: cameras.add(), filter: main.filters.internal.addColorMatrix() };
    const { over, filter } = this.made;
    filter.setActive(true).colorMatrix.saturate(-share);
    over.setVisible(true).setOrigin(0, 0).setZoom(main.zoom).setScroll(main.scrollX, main.scrollY);
    for (const image of drained) image.cameraFilter = over.id;
    this.skippedCameras = main.id;
  }

  stop(): void {
    this.made?.over.setVisible(false);
    this.made?.filter.setActive(false);
    this.skippedCameras = 0;
  }
}
