import type Phaser from 'phaser';
import { blankCanvas } from './paint/canvas.ts';

const DISSOLVE = { duration: 650, easing: 'ease-in-out' };
const ZOOM = 1.06;

/**
 * Lays the picture last painted over the canvas and fades it away, so that one place melts into the next. The browser
 * runs the fade, which keeps it smooth while the new place is being prepared.
 */
export function dissolve({ canvas, renderer, scene }: Phaser.Game, isStill: boolean): void {
  // WebGL does not keep a picture once it has shown it.
  renderer.preRender();
  scene.render(renderer);
  renderer.postRender();
  const context = blankCanvas(canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  const old = context.canvas;
  old.className = 'dissolving';
  canvas.after(old);
  const fade = old.animate({ opacity: [1, 0], scale: [1, isStill ? 1 : ZOOM] }, { ...DISSOLVE, fill: 'forwards' });
  fade.onfinish = () => old.remove();
}
