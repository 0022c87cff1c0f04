import { z } from 'zod';
import { migrationStep } from './step.ts';

/** The moments that became a plainer moment with a condition, as a trigger's counter names them. */
const COUNTED_AS: Record<string, string> = {
  bellStart: 'duelStart-duelKind-bell',
  turnEndUnguarded: 'turnEnd-block-atMost-0',
  attackPlayed: 'cardPlayed-cardType-Attack',
  skillPlayed: 'cardPlayed-cardType-Skill',
  duelWonWithBlock: 'duelWon-block-atLeast-1',
  roomSecuredUnhurt: 'roomSecured-unhurt-true',
};

const plainEffect = z.looseObject({ per: z.string().optional() });
const effects = z.array(plainEffect.extend({ effects: z.array(plainEffect).optional() }));
const enemy = z.looseObject({ id: z.number(), hp: z.number(), intents: z.array(z.looseObject({ kind: z.string() })) });

const reads = z.looseObject({
  run: z
    .looseObject({
      counters: z.record(z.string(), z.number()),
      pending: z.array(z.looseObject({ effects })),
      duel: z.looseObject({ enemies: z.array(enemy), powers: z.array(z.looseObject({})) }).nullable(),
    })
    .nullable(),
  place: z
    .looseObject({
      monsters: z.array(z.looseObject({ id: z.number(), kind: z.string(), burningTicks: z.number().optional() })),
      fixtures: z.array(z.looseObject({ wares: z.array(z.looseObject({ effects })).optional() })),
    })
    .nullable(),
});

function nameCountedStatuses(list: z.infer<typeof effects> = []): void {
  for (const effect of list) {
    const { per } = effect;
    if (per === 'burn') Object.assign(effect, { per: 'monsterStatus', status: per });
    if (per === 'thorns') Object.assign(effect, { per: 'heroStatus', status: per });
    nameCountedStatuses(effect.effects);
  }
}

/** Statuses became data, triggers took conditions, and a duel came to need no world round it. */
export const cardVocabulary = migrationStep(reads, ({ run, place }) => {
  for (const monster of place?.monsters ?? []) {
    monster.statuses = monster.burningTicks ? [{ id: 'burn', ticksLeft: monster.burningTicks }] : [];
    delete monster.burningTicks;
  }
  for (const ware of place?.fixtures.flatMap(({ wares = [] }) => wares) ?? []) nameCountedStatuses(ware.effects);
  if (!run) return;
  for (const waiting of run.pending) nameCountedStatuses(waiting.effects);
  run.counters = Object.fromEntries(
    Object.entries(run.counters).map(([key, count]) => [key.replace(/\w+$/, (on) => COUNTED_AS[on] ?? on), count]),
  );
  if (!run.duel) return;
  Object.assign(run.duel, { powers: run.duel.powers.map(({ card }) => card) });
  for (const each of run.duel.enemies) {
    each.monster = place?.monsters.find(({ id }) => id === each.id)?.kind;
    each.position = each.mark;
    delete each.mark;
    if (each.hp === 0) Object.assign(each, { statuses: {}, givers: {} });
    for (const intent of each.intents) if (intent.kind === 'Strengthen') intent.status = 'strength';
  }
});
