import type { z } from 'zod';
import { pathText } from '../../content/index.ts';

export type RefusalCause = 'damaged' | 'otherKind' | 'newer' | 'tooLarge' | 'tooDeep' | 'wrongShape';

/** A message quotes no more of a file than this. */
const LONGEST_QUOTE = 200;

/** Why a file or a stored record cannot be used. The message is English; the interface words `cause` and `facts`. */
export class FileRefusal extends Error {
  override readonly name = 'FileRefusal';

  constructor(
    override readonly cause: RefusalCause,
    message: string,
    readonly facts: Readonly<Record<string, string | number>> = {},
  ) {
    super(message);
  }
}

function quote(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function damaged(cause: unknown): FileRefusal {
  return new FileRefusal('damaged', `The file is damaged or cut short: ${quote(String(cause))}`);
}

/** `steps` lead to the wrong value, and are written as in `saves.player.heroes[0].name`. */
export function wrongShape(steps: readonly PropertyKey[], problem: string): FileRefusal {
  const path = quote(pathText(steps)) || '/';
  return new FileRefusal('wrongShape', `The value at ${path} is wrong: ${quote(problem)}`, { path });
}

/** Refuses with the first thing that is wrong. `at` is where the value lies in its file. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  at: readonly PropertyKey[] = [],
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [first] = result.error.issues;
  throw wrongShape([...at, ...(first?.path ?? [])], first?.message ?? result.error.message);
}
