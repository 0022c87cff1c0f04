import { type Content, ContentError, type ContentFiles, layPack, type Problem } from '../content/index.ts';
import { messageOf } from '../rules/errors.ts';
import { KINDS } from '../systems/index.ts';

/** Whatever was thrown while `file` was read, as faults that can be shown. */
export function problemsOf(file: string, error: unknown): readonly Problem[] {
  if (error instanceof ContentError) return error.problems;
  return [{ file, place: 'whole pack', cause: messageOf(error) }];
}

/** Content that packs are laid over one by one. One that does not fit is left out, and the rest go on. */
export class Layers {
  constructor(
    public content: Content,
    /** Of each pack so far, the game's own first. */
    public files: readonly ContentFiles[],
  ) {}

  /** Returns whether it is laid, which it is unless `isWanted` refuses the result. Throws if it has a fault. */
  lay(files: ContentFiles, isWanted: (content: Content) => boolean = () => true): boolean {
    const all = [...this.files, files];
    const content = layPack(this.content, all, KINDS);
    if (!isWanted(content)) return false;
    this.content = content;
    this.files = all;
    return true;
  }
}
