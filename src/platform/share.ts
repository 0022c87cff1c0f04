/** What the device's share sheet will take: the file, or else the text. Null if there is no sheet, or it takes neither. */
export function shareable(file: File, text?: string): ShareData | null {
  const choices: ShareData[] = [{ files: [file] }, ...(text === undefined ? [] : [{ text }])];
  return choices.find((data) => navigator.canShare?.(data)) ?? null;
}

/** A browser allows it only just after a press, so the data must be ready before. */
export async function share(data: ShareData): Promise<'shared' | 'cancelled' | 'refused'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (cause) {
    return cause instanceof DOMException && cause.name === 'AbortError' ? 'cancelled' : 'refused';
  }
}
