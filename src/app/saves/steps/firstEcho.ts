import { z } from 'zod';
import { migrationStep } from './step.ts';

/** A run that began before there was an echo has the one that runs begin with. */
export const firstEcho = migrationStep(z.looseObject({ run: z.looseObject({}).nullable() }), ({ run }) => {
  if (run) run.echo = { cards: [{ id: 'strike', level: 1 }] };
});
