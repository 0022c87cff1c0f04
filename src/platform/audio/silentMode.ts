/** Only in Safari, and not in TypeScript's description of browsers. */
type WithSession = Navigator & { audioSession?: { type: 'auto' | 'playback' } };

/** An iPhone or an iPad mutes a page's Web Audio in silent mode, and does not tell the page. Only they know this property. */
export function hasSilentMode(): boolean {
  return CSS.supports('-webkit-touch-callout', 'none');
}

export function canIgnoreSilentMode(): boolean {
  return 'audioSession' in navigator;
}

/** As a music player does, which also stops the sound of other apps. */
export function ignoreSilentMode(on: boolean): void {
  const { audioSession }: WithSession = navigator;
  if (audioSession) audioSession.type = on ? 'playback' : 'auto';
}
