import type { z } from 'zod';
import { Catalogue } from './catalogue.ts';
import type { Line, speakerSchema } from './schemas/lines.ts';

/** Every speaker's lines, each speaker's in the order written. */
export function linesFrom(speakers: Catalogue<z.infer<typeof speakerSchema>>): Catalogue<Line> {
  const lines = speakers
    .entries()
    .flatMap(([speaker, own]) =>
      Object.entries(own).map(([key, line]): Line => ({ ...line, id: `${speaker}.${key}`, speaker })),
    );
  return new Catalogue(
    'line',
    lines.map((line) => [line.id, line]),
  );
}
