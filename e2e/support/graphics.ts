import type { Page } from '@playwright/test';
import sharp from 'sharp';

/** What has been asked of WebGL since the page loaded. */
export interface GlTally {
  drawCalls: number;
  quads: number;
  /** Those that exist now, and what they take with their mipmaps. */
  textures: number;
  textureBytes: number;
  /** Decoded pictures that have not been closed. */
  bitmapBytes: number;
  /** The most that both have come to together. */
  mostBytes: number;
}

declare global {
  interface Window {
    glTally: GlTally;
  }
}

function nameTheRenderer(): void {
  const renderer = new URLSearchParams(location.search).get('renderer') ?? 'card';
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options?: object) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    },
  });
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? renderer : getParameter.call(this, name);
  };
}

/** Whatever the machine has, the game is told of a graphics card, unless the address says `renderer=software`. */
export async function pretendGraphicsCard(page: Page): Promise<void> {
  await page.addInitScript(nameTheRenderer);
}

function keepTally(): void {
  const [BYTES_PER_TEXEL, WITH_MIPMAPS, INDICES_PER_QUAD] = [4, 4 / 3, 6];
  const tally: GlTally = { drawCalls: 0, quads: 0, textures: 0, textureBytes: 0, bitmapBytes: 0, mostBytes: 0 };
  const sizes = new Map<unknown, { bytes: number; share: number }>();
  window.glTally = tally;

  function after(
    method: keyof WebGLRenderingContext,
    note: (gl: WebGLRenderingContext, args: unknown[]) => void,
  ): void {
    const original = WebGLRenderingContext.prototype[method] as (...args: unknown[]) => void;
    Reflect.set(WebGLRenderingContext.prototype, method, function (this: WebGLRenderingContext, ...args: unknown[]) {
      original.apply(this, args);
      note(this, args);
    });
  }
  function recount(): void {
    tally.textures = sizes.size;
    tally.textureBytes = [...sizes.values()].reduce((sum, { bytes, share }) => sum + Math.ceil(bytes * share), 0);
    tally.mostBytes = Math.max(tally.mostBytes, tally.textureBytes + tally.bitmapBytes);
  }
  function resize(gl: WebGLRenderingContext, change: { bytes: number } | { share: number }): void {
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
    sizes.set(texture, { bytes: 0, share: 1, ...sizes.get(texture), ...change });
    recount();
  }

  const decode = window.createImageBitmap.bind(window);
  const { close } = ImageBitmap.prototype;
  window.createImageBitmap = async (...args: unknown[]) => {
    const bitmap: ImageBitmap = await Reflect.apply(decode, window, args);
    tally.bitmapBytes += bitmap.width * bitmap.height * BYTES_PER_TEXEL;
    recount();
    return bitmap;
  };
  ImageBitmap.prototype.close = function () {
    tally.bitmapBytes -= this.width * this.height * BYTES_PER_TEXEL;
    close.call(this);
  };

  after('drawArrays', () => tally.drawCalls++);
  after('drawElements', (_, [, indices]) => {
    tally.drawCalls++;
    tally.quads += Number(indices) / INDICES_PER_QUAD;
  });
  after('texImage2D', (gl, args) => {
    // Either a picture is the last of six arguments, or a size is among nine.
    const { width, height } = args.length === 6 ? (args[5] as ImageBitmap) : { width: args[3], height: args[4] };
    resize(gl, { bytes: Number(width) * Number(height) * BYTES_PER_TEXEL });
  });
  after('generateMipmap', (gl) => resize(gl, { share: WITH_MIPMAPS }));
  after('deleteTexture', (_, [texture]) => sizes.delete(texture) && recount());
}

/** Counts at WebGL's own door, so nothing that the game or its engine does is missed. */
export async function watchGl(page: Page): Promise<() => Promise<GlTally>> {
  await pretendGraphicsCard(page);
  await page.addInitScript(keepTally);
  return () => page.evaluate(() => window.glTally);
}

export function shrink(screenshot: Buffer): Promise<Buffer> {
  return sharp(screenshot).resize(96, 54).removeAlpha().raw().toBuffer();
}

export async function thumbnail(page: Page): Promise<Buffer> {
  return shrink(await page.screenshot({ animations: 'disabled' }));
}

/** The mean, from 0 to 255. */
export function difference(first: Buffer, second: Buffer): number {
  return first.reduce((sum, value, at) => sum + Math.abs(value - (second[at] ?? 0)), 0) / first.length;
}

function shrinkViewport(): void {
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function () {
    viewport.call(this, 0, 0, 1, 1);
  };
}

/** Every call still reaches WebGL, but draws into one pixel: filling them in software would take nearly all the time. */
export async function skipPixels(page: Page): Promise<void> {
  await page.addInitScript(shrinkViewport);
}
