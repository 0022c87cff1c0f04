/** Synthesises and encodes the effects or one piece, and sends them to the process that started this one. */
import { argv } from 'node:process';
import type { Span } from '../../../src/platform/audio/manifest.ts';
import { encodeMp3, encodeOgg } from './encode.ts';
import { perform } from './music/perform.ts';
import { readPiece } from './music/pieces.ts';
import { renderEffects } from './recipes/index.ts';
import { layOutEffects, layOutLoops } from './sprite.ts';
import type { Signal } from './synth/signal.ts';

export interface Rendered {
  /** By the file's ending. */
  encoded: Record<string, Uint8Array>;
  spans: Record<string, Span>;
}

async function encode(channels: Signal[]): Promise<Rendered['encoded']> {
  return { ogg: await encodeOgg(channels), mp3: await encodeMp3(channels) };
}

async function render(name: string): Promise<Rendered> {
  if (name === 'effects') {
    const { track, spans } = layOutEffects(renderEffects());
    return { encoded: await encode([track]), spans };
  }
  const { theme, drive } = perform(readPiece(name));
  const left = layOutLoops({ theme: theme[0], drive: drive[0] });
  const tracks = [left.track, layOutLoops({ theme: theme[1], drive: drive[1] }).track];
  return { encoded: await encode(tracks), spans: left.spans };
}

process.send?.(await render(argv[2] ?? ''));
