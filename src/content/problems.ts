import type { z } from 'zod';

export interface Problem {
  /** Left out for the game's own. */
  pack?: string;
  file: string;
  /** A path into the file, a line, or a cell. */
  place: string;
  cause: string;
}

function describeProblem({ pack, file, place, cause }: Problem): string {
  return `${pack ? `pack "${pack}": ` : ''}${file}: ${place}: ${cause}`;
}

/** Bad content. Its message has a line for each problem: the pack, the file, the place and the cause. */
export class ContentError extends Error {
  override readonly name = 'ContentError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}

export function contentError(file: string, place: string, cause: string): ContentError {
  return new ContentError([{ file, place, cause }]);
}

/** Names the pack in any fault that `read` finds. */
export function inPack<Value>(pack: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof ContentError ? new ContentError(error.problems.map((each) => ({ ...each, pack }))) : error;
  }
}

/** As in `heroes[0].name`. */
export function pathText(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

/** Checks a value against its schema; a failure names the file and the path to each bad value. */
export function validate<Schema extends z.ZodType>(file: string, value: unknown, schema: Schema): z.infer<Schema> {
  const result = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'this value is missing' : undefined),
  });
  if (result.success) return result.data;
  throw new ContentError(
    result.error.issues.map(({ path, message }) => ({ file, place: pathText(path) || 'top level', cause: message })),
  );
}
