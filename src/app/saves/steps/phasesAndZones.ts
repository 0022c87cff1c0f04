import { z } from 'zod';
import { migrationStep } from './step.ts';

const monster = z.looseObject({ enraged: z.boolean().optional(), attack: z.looseObject({}).nullable() });
const conjured = z.looseObject({ form: z.looseObject({ kind: z.string() }) });
const place = z.looseObject({ monsters: z.array(monster), conjured: z.array(conjured) });

/** An enraged boss is in its next phase, an attack's zone follows from its aim, and a totem says that it lures. */
export const phasesAndZones = migrationStep(z.looseObject({ place: place.nullable() }), (world) => {
  for (const each of world.place?.monsters ?? []) {
    each.bossPhase = each.enraged ? 1 : 0;
    delete each.enraged;
    delete each.attack?.zone;
  }
  for (const thing of world.place?.conjured ?? []) thing.lures = thing.form.kind === 'totem';
});
