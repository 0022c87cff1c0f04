import { type Content, playRulesOf } from '../../content/index.ts';
import { hashData } from '../../rules/hash.ts';
import { keptIn } from '../../rules/lists.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';

/** Not in the content's memo, which is emptied as each act begins. */
const hashes = new WeakMap<Content, string>();

/** A fingerprint of the format and of the content that decides play. A room that was recorded with another is from older rules. */
export function rulesHashOf(content: Content): string {
  return keptIn(hashes, content, () => hashData([FORMAT_VERSION, playRulesOf(content)]));
}
