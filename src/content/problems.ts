import type { z } from 'zod';

export interface Problem {
  file: string;
  /** A path into the file, a line, or a cell. */
  place: string;
  cause: string;
}

/** Bad content. Its message has a line for each problem: the file, the place and the cause. */
export class ContentError extends Error {
  override readonly name = 'ContentError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ file, place, cause }) => `${file}: ${place}: ${cause}`).join('\n'));
  }
}

function describePath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '') || 'top level';
}

/** Checks a value against its schema; a failure names the file and the path to each bad value. */
export function validate<Schema extends z.ZodType>(file: string, value: unknown, schema: Schema): z.infer<Schema> {
  const result = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'this value is missing' : undefined),
  });
  if (result.success) return result.data;
  throw new ContentError(
    result.error.issues.map(({ path, message }) => ({ file, place: describePath(path), cause: message })),
  );
}
