import { share, shareable } from './share.ts';
import { isInApp } from './storage/index.ts';

/** Some browsers read a download's address well after the click. */
const KEEP_ADDRESS_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

/**
 * Hands the player a file: as a download, or by the share sheet in another app's browser, which drops downloads. The
 * name may hold a seed: what no file system takes becomes a dash.
 */
export function offerFile(name: string, data: string | Uint8Array<ArrayBuffer>): void {
  const type = typeof data === 'string' ? 'application/json' : 'application/gzip';
  const file = new File([data], name.replace(/[^\p{L}\p{N}._-]+/gu, '-'), { type });
  const toShare = isInApp() && shareable(file);
  if (toShare) void share(toShare).then((outcome) => outcome === 'refused' && download(file));
  else download(file);
}

/** Asks the player for a file; null if they give up. A browser allows it only just after a press. */
export function pickFile(): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise<File | null>((resolve) => {
    input.onchange = () => resolve(input.files?.[0] ?? null);
    input.oncancel = () => resolve(null);
    input.click();
  }).finally(() => input.remove());
}
