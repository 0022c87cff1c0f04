import { z } from 'zod';
import { migrationStep } from './step.ts';

const monster = z.looseObject({ id: z.number(), health: z.number(), maxHealth: z.number() });
const intent = z.looseObject({ kind: z.string(), value: z.number() });
const enemy = z.looseObject({
  id: z.number(),
  hp: z.number(),
  maxHp: z.number(),
  minion: z.boolean(),
  intents: z.array(intent),
  intentIndex: z.number(),
});
const duel = z.looseObject({
  kind: z.string(),
  enemies: z.array(enemy),
  targetId: z.number(),
  toAct: z.array(z.number()),
});
const place = z.looseObject({
  monsters: z.array(monster),
  fixtures: z.array(z.looseObject({ kind: z.string() })),
});

const reads = z.looseObject({
  home: z.looseObject({ met: z.array(z.string()) }),
  run: z.looseObject({ duel: duel.nullable() }).nullable(),
  place: place.nullable(),
});

/** Its wounds so far go to its body, and it shows its next attack at half size. */
function standForItself(called: z.infer<typeof enemy>, own: z.infer<typeof monster> | undefined): void {
  const { hp, maxHp, intents, intentIndex } = called;
  const next = [...intents.slice(intentIndex), ...intents].find(({ kind }) => kind === 'Attack');
  called.intents = [{ ...next, kind: 'Attack', value: Math.ceil((next?.value ?? 1) / 2) }];
  called.intentIndex = 0;
  called.position = null;
  if (!own) return;
  own.duelist = false;
  if (hp === 0) return;
  own.health = Math.min(own.health, Math.ceil((own.maxHealth * hp) / maxHp));
  called.maxHp = hp;
}

/** The turn that is on becomes the bell's one turn. What was summoned into it goes. */
function shortenToOneTurn(old: z.infer<typeof duel>, room: z.infer<typeof place>): void {
  const minions = old.enemies.filter(({ minion }) => minion).map(({ id }) => id);
  room.monsters = room.monsters.filter(({ id }) => !minions.includes(id));
  old.enemies = old.enemies.filter(({ minion }) => !minion);
  old.toAct = old.toAct.filter((id) => !minions.includes(id));
  if (minions.includes(old.targetId)) old.targetId = (old.enemies.find(({ hp }) => hp > 0) ?? old.enemies[0])?.id ?? 0;
  old.phaseTicks = 0;
  for (const each of old.enemies)
    standForItself(
      each,
      room.monsters.find(({ id }) => id === each.id),
    );
}

/** The hero carries the bell: those that stood in rooms go, and an enemy says whom it stands for. */
export const carriedBell = migrationStep(reads, ({ home, run, place }) => {
  home.hasDescended = home.met.length > 0 || run !== null;
  if (!place) return;
  place.fixtures = place.fixtures.filter(({ kind }) => kind !== 'bell');
  if (!run?.duel) return;
  const called = run.duel.kind === 'bell';
  for (const each of run.duel.enemies) Object.assign(each, { called, standsFor: [each.id] });
  if (called) shortenToOneTurn(run.duel, place);
});
