import { ContentError } from '../content/index.ts';

export function refusal(file: string, place: string, cause: string): ContentError {
  return new ContentError([{ file, place, cause }]);
}
