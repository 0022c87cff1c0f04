import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { lazily } from '../parts/lazily.tsx';

const Dropped = lazily(async () => (await import('./ModsTab.tsx')).Dropped);

/** Takes files that are dropped anywhere on the page. A browser would otherwise leave the game to show them. */
export function ModDrop() {
  const { game } = useUi();
  const [files, setFiles] = useState<File[] | null>(null);
  useLayoutEffect(() => {
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      game.setPaused(true);
      setFiles([...event.dataTransfer.files]);
    }
    const leaving = new AbortController();
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, take, { signal: leaving.signal });
    return () => leaving.abort();
  }, [game]);
  return files && <Dropped files={files} onClose={() => setFiles(null)} />;
}
