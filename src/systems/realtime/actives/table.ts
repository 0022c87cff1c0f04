import { Catalogue, type Content } from '../../../content/index.ts';
import type { ActiveKind, Form } from './kind.ts';
import { aura } from './kinds/aura.ts';
import { battery } from './kinds/battery.ts';
import { boomerang } from './kinds/boomerang.ts';
import { chain } from './kinds/chain.ts';
import { cone } from './kinds/cone.ts';
import { darts } from './kinds/darts.ts';
import { hound } from './kinds/hound.ts';
import { kite } from './kinds/kite.ts';
import { lash } from './kinds/lash.ts';
import { lob } from './kinds/lob.ts';
import { lots } from './kinds/lots.ts';
import { mirror } from './kinds/mirror.ts';
import { orbit } from './kinds/orbit.ts';
import { stomp } from './kinds/stomp.ts';
import { swoop } from './kinds/swoop.ts';
import { totem } from './kinds/totem.ts';
import { trail } from './kinds/trail.ts';
import { wave } from './kinds/wave.ts';

/** Every kind of active, by its name in actives.json. */
export const ACTIVE_KINDS = {
  darts,
  cone,
  orbit,
  aura,
  lob,
  trail,
  chain,
  wave,
  kite,
  totem,
  boomerang,
  hound,
  battery,
  mirror,
  swoop,
  lash,
  stomp,
  lots,
};

export type ActiveKinds = typeof ACTIVE_KINDS;

const kinds = new Catalogue<ActiveKind>('kind of active', Object.entries(ACTIVE_KINDS));

export const FORMS = new Catalogue<Form>(
  'form',
  kinds.all().flatMap(({ forms = [] }) => forms.map((form) => [form.kind, form] as const)),
);

/** The active was read with this kind's schema, so its levels have the fields that the kind expects. */
export function kindOfActive({ actives }: Content, card: string): ActiveKind {
  return kinds.get(actives.get(card).kind);
}
