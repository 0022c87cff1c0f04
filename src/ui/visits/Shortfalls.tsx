import './shortfalls.css';
import type { Effect } from '../../content/index.ts';
import { useUi } from '../context.ts';
import { useYields } from './useYields.ts';
import { warningsOf } from './yieldText.ts';

export function Warning({ text }: { text: string }) {
  return text ? <span class="shortfall">{text}</span> : null;
}

/** Warns of whatever part of those effects would not come. */
export function Shortfalls({ effects }: { effects: readonly Effect[] }) {
  return <Warning text={warningsOf(useUi(), useYields(effects))} />;
}
