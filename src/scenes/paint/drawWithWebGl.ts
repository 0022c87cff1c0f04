import Phaser from 'phaser';
import { QUAD_WORDS, type QuadBuffer, WORD } from './quadBuffer.ts';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

/** The batch's vertices run bottom left, top left, bottom right, top right. */
const CORNER_ORDER = Uint8Array.of(2, 0, 3, 1);
const MULTIPLIED = Phaser.TintModes.MULTIPLY << 24;
const SCREENED = Phaser.TintModes.SCREEN << 24;

const options = {
  multiTexturing: true,
  smoothPixelArt: false,
  alphaStrategy: 'keep' as DrawingContext['alphaStrategy'],
};

/** What `batchQuad` does before each quad, done once for all that follow. */
function open(batch: Batch, context: DrawingContext): void {
  batch.manager.setCurrentBatchNode(batch, context);
  options.alphaStrategy = context.alphaStrategy;
  batch.updateRenderOptions(options);
  if (batch.renderOptions.multiTexturing && batch.renderOptions.alphaStrategy === options.alphaStrategy) return;
  batch.run(context);
  batch.updateShaderConfig();
}

/**
 * Phaser compiles a shader for each number of textures that it meets in a draw call, which stalls a fight as things come
 * and go. With every unit filled it needs only one. A spare unit keeps the texture that it has, so that nothing is bound.
 */
function fillUnits({ currentBatchEntry: entry, batchEntries, maxTexturesPerBatch }: Batch): void {
  const [first] = entry.texture;
  const before = batchEntries.at(-1)?.texture;
  while (first && entry.unit < maxTexturesPerBatch) {
    entry.texture[entry.unit] = before?.[entry.unit] ?? first;
    entry.unit++;
  }
}

/** Writes quads of one blend mode straight into the batch's vertices, laid out as `batchQuad` would. */
function write(batch: Batch, context: DrawingContext, quads: QuadBuffer, from: number, to: number): void {
  const { words, sources } = quads;
  const { viewF32, viewU32 } = batch.vertexBufferLayout.buffer;
  if (!viewF32 || !viewU32 || from >= to) return;
  open(batch, context);
  for (let index = from; index < to; index++) {
    const texture = (sources[index] as Phaser.Textures.TextureSource).glTexture;
    if (!texture) continue;
    const unit = texture.batchUnit < 0 ? batch.batchTextures(texture, options) : texture.batchUnit;
    const at = index * QUAD_WORDS;
    const mode = words[at + WORD.flashes] ? SCREENED : MULTIPLIED;
    let out = batch.instanceCount * batch.floatsPerInstance;
    for (let vertex = 0; vertex < 4; vertex++) {
      const corner = CORNER_ORDER[vertex] as number;
      viewU32[out++] = words[at + 2 * corner] as number;
      viewU32[out++] = words[at + 2 * corner + 1] as number;
      viewU32[out++] = words[at + WORD.cut + 2 * (corner & 1)] as number;
      viewU32[out++] = words[at + WORD.cut + 1 + (corner & 2)] as number;
      viewF32[out++] = unit;
      viewU32[out++] = mode;
      viewU32[out++] = words[at + WORD.colours + corner] as number;
    }
    batch.currentBatchEntry.count++;
    if (++batch.instanceCount < batch.instancesPerBatch) continue;
    batch.run(context);
    open(batch, context);
  }
  fillUnits(batch);
}

/** Hands the quads from `from` up to `to` to Phaser's batch of quads, which draws many textures in one call. */
export function drawWithWebGl(context: DrawingContext, quads: QuadBuffer, from: number, to: number): void {
  const batch = context.renderer.renderNodes.getNode('BatchHandlerQuad') as Batch;
  let first = from;
  for (let index = from; index < to; index++) {
    if (quads.words[index * QUAD_WORDS + WORD.blend] === 0) continue;
    write(batch, context, quads, first, index);
    const multiplying = context.getClone();
    multiplying.setBlendMode(Phaser.BlendModes.MULTIPLY);
    multiplying.use();
    write(batch, multiplying, quads, index, index + 1);
    multiplying.release();
    first = index + 1;
  }
  write(batch, context, quads, first, to);
}
