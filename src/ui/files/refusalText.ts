import { FileRefusal } from '../../app/files/gameFile.ts';
import type { Language } from '../../platform/language.ts';

/** Why a file was not taken, in the player's language. Anything but a refusal is a fault of ours, and is thrown on. */
export function refusalText({ t }: Language, refusal: unknown): string {
  if (!(refusal instanceof FileRefusal)) throw refusal;
  const { cause, facts } = refusal;
  if (cause === 'otherKind') return `${t(`files.found.${facts.found}`)} ${t(`files.wanted.${facts.wanted}`)}`;
  return t(`files.refused.${cause}`, facts);
}
