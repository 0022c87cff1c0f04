import { z } from 'zod';
import { SAVE_AS_UNICODE, UNREADABLE } from '../text.ts';
import { type Column, fold } from './columns.ts';
import { type DecimalMark, readNumber } from './numbers.ts';

export type Cell = string | number | boolean;
export type Reading = { value: Cell } | { fault: string };

export interface Spelling {
  decimalMark: DecimalMark | undefined;
  /** An id that differs from one of these only in letter case means that one. */
  knownIds: readonly string[];
}

const YES = ['true', 'yes', 'y', 'x', '1'];
const NO = ['false', 'no', 'n', '0'];

function asNumber(text: string, { whole }: Column, { decimalMark }: Spelling): Reading {
  const percent = /^(.*?)\s*[%％]$/.exec(text)?.[1];
  const [value, other] = readNumber(whole ? (percent ?? text) : text, decimalMark);
  if (value === undefined) return { fault: 'expected a number' };
  if (other !== undefined) return { fault: `this may mean ${value} or ${other}: write one of those` };
  // Dividing by 100 would make 0.7% a hair less than 0.007.
  return { value: percent !== undefined && whole === 1 ? Number((value / 100).toPrecision(15)) : value };
}

function asBoolean(text: string): Reading {
  const word = text.toLowerCase();
  return YES.includes(word) || NO.includes(word) ? { value: YES.includes(word) } : { fault: 'expected true or false' };
}

function asChoice(text: string, { choices }: Column): Reading {
  const value = choices.find((choice) => fold(choice) === fold(text));
  return value === undefined ? { fault: `expected one of ${choices.join(', ')}` } : { value };
}

/** Word by word, as a cell may list several. */
function asId(text: string, { knownIds }: Spelling): Reading {
  const respell = (word: string): string =>
    knownIds.includes(word) ? word : (knownIds.find((id) => id.toLowerCase() === word.toLowerCase()) ?? word);
  return { value: text.replace(/\S+/g, respell) };
}

/** Text stays as written, unless only its lower case fits the column, as with `2D6`. */
function asText(text: string, { schema }: Column): Reading {
  return { value: [text, text.toLowerCase()].find((each) => z.safeParse(schema, each).success) ?? text };
}

/** Turns a filled cell into the kind of value that its column holds. The row's schema then judges that value. */
export function readCell(text: string, column: Column, spelling: Spelling): Reading {
  if (text.includes(UNREADABLE)) return { fault: SAVE_AS_UNICODE };
  switch (column.kind) {
    case 'number':
      return asNumber(text, column, spelling);
    case 'boolean':
      return asBoolean(text);
    case 'enum':
      return asChoice(text, column);
    case 'id':
      return asId(text, spelling);
    case 'text':
      return asText(text, column);
  }
}

/** Says what a schema wanted in a spreadsheet user's words; `undefined` keeps the schema's own. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'this cell needs a value';
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'expected a whole number';
  if (typeof issue.input !== 'number') return undefined;
  if (issue.code === 'too_small') return `expected ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  if (issue.code === 'too_big') return `expected ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  return undefined;
}
