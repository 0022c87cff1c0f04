import { z } from 'zod';
import { bindingsSchema } from '../../platform/input/index.ts';
import { AUTOMATIC } from '../../platform/languageCodes.ts';
import { readLocal, SETTINGS_KEY, writeLocal } from '../../platform/storage/index.ts';
import { Channel } from '../channel.ts';
import type { Notices } from '../saves/notices.ts';
import { touchLayoutSchema } from './touchLayout.ts';

export const DUEL_SPEEDS = [1, 2, 3] as const;
/** On an upright screen: ask for it to be turned, draw the game sideways, or play as it is. */
export const UPRIGHT_CHOICES = ['ask', 'turn', 'stay'] as const;

const volume = z.number().min(0).max(1).catch(1);

const off = z.boolean().catch(false);
/** null follows the device's own wish for less motion. */
const asDevice = z.boolean().nullable().catch(null);
const comfort = z.object({ noFlashes: off, reducedMotion: asDevice, noShake: asDevice, outlines: off, largeText: off });

/** Each setting has a default, which takes the place of one that is missing or wrong. A newer build's are kept. */
export const settingsSchema = z.looseObject({
  volumes: z.object({ effects: volume, music: volume }).catch({ effects: 1, music: 1 }),
  language: z.string().catch(AUTOMATIC),
  bindings: bindingsSchema,
  touch: touchLayoutSchema,
  pads: z.boolean().catch(true),
  vibration: z.boolean().catch(true),
  keepAwake: z.boolean().catch(true),
  upright: z.enum(UPRIGHT_CHOICES).catch('ask'),
  ignoreSilentMode: off,
  /** Whether the latest rolls are shown during play. */
  liveRolls: z.boolean().catch(false),
  duelSpeed: z.literal(DUEL_SPEEDS).catch(1),
  assists: z.record(z.string(), z.number()).catch({}),
  comfort: comfort.catch(comfort.parse({})),
  /** A run's result stays until it is dismissed. */
  resultWaits: off,
  hints: z.boolean().catch(true),
  hintsSeen: z.array(z.string()).catch([]),
});

type Values = z.infer<typeof settingsSchema>;

function stored(): Values {
  return settingsSchema.safeParse(readLocal(SETTINGS_KEY)).data ?? settingsSchema.parse({});
}

/** The player's preferences. They are outside every world and slot, and are stored as they change. */
export class Settings {
  readonly changes = new Channel<Values>();
  private current = stored();

  constructor(private readonly notices: Notices) {}

  get values(): Readonly<Values> {
    return this.current;
  }

  /** Calls back now, and after each change. */
  follow(listener: (values: Values) => void): void {
    listener(this.current);
    this.changes.listen(listener);
  }

  change(changed: Partial<Values>): void {
    this.replace({ ...this.current, ...changed });
  }

  replace(values: Values): void {
    this.current = values;
    if (!writeLocal(SETTINGS_KEY, this.current)) this.notices.give('notSaving');
    this.changes.tell(this.current);
  }
}
