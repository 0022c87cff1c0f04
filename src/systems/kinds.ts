import type { KindSchemas } from '../content/index.ts';
import { ACTIVE_KINDS, FORMS } from './realtime/actives/index.ts';
import { ATTACK_KINDS, MOTIONS } from './realtime/monsters/index.ts';

/** What `parseContent` needs to read actives and attacks. */
export const KINDS: KindSchemas = { actives: ACTIVE_KINDS, attacks: ATTACK_KINDS, forms: FORMS, motions: MOTIONS };
