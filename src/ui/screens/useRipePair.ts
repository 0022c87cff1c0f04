import { useEffect, useState } from 'preact/hooks';
import { awaitingChest } from '../../systems/queries/index.ts';
import { useWatch } from '../context.ts';

const TELLING_MS = 4500;

/** An active that has become ready to awaken, until it has had its time on a line that `isFree`. */
export function useRipePair(isFree: boolean): string | undefined {
  const ready = useWatch(awaitingChest);
  const [told, setTold] = useState<string[]>([]);
  const untold = isFree ? ready.find((id) => !told.includes(id)) : undefined;
  const isNone = ready.length === 0;

  useEffect(() => {
    if (isNone) setTold([]);
    if (untold === undefined) return undefined;
    const timer = setTimeout(() => setTold((before) => [...before, untold]), TELLING_MS);
    return () => clearTimeout(timer);
  }, [untold, isNone]);
  return untold;
}
