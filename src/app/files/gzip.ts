import { checkSize } from './limits.ts';
import { damaged, FileRefusal } from './refusal.ts';

/** Small steps in keep the steps out small: gzip can swell a thousandfold. */
const STEP_BYTES = 16_384;

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export async function gzip(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

function inSteps(bytes: Uint8Array): ReadableStream<BufferSource> {
  let sent = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(new Uint8Array(bytes.subarray(sent, sent + STEP_BYTES)));
      sent += STEP_BYTES;
      if (sent >= bytes.length) stream.close();
    },
  });
}

/** Stops as soon as what comes out passes the limit of size. */
export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const reader = inSteps(bytes).pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      chunks.push(next.value);
      checkSize(size, chunks[0]);
    }
  } catch (cause) {
    if (!(cause instanceof FileRefusal)) throw damaged('it cannot be unpacked');
    await reader.cancel().catch(() => {});
    throw cause;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
