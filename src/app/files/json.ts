import { checkDepth } from './limits.ts';
import { damaged } from './refusal.ts';

/** Throws only a `FileRefusal`. */
export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw damaged(cause);
  }
}
