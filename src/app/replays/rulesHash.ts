import { type Content, playRulesOf } from '../../content/index.ts';
import { hashData } from '../../rules/hash.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';

/** A fingerprint of the format and of the content that decides play. A room that was recorded with another is from older rules. */
export function rulesHashOf(content: Content): string {
  return content.memo.recall('rules hash', () => hashData([FORMAT_VERSION, playRulesOf(content)]));
}
