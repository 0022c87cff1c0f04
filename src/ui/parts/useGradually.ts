import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * The start of a long list at once, and the rest in steps, so that the press that opened it is answered first. A message
 * and not a frame brings each step: the browser paints between them when it is due to, and a hidden page still finishes.
 */
export function useGradually<Item>(items: readonly Item[], step: number): readonly Item[] {
  const [count, setCount] = useState(step);
  const isWhole = count >= items.length;
  useLayoutEffect(() => {
    if (isWhole) return undefined;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => setCount(count + step);
    port2.postMessage(null);
    return () => port1.close();
  }, [count, isWhole, step]);
  return isWhole ? items : items.slice(0, count);
}
