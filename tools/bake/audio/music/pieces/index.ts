import type { PieceName } from '../../../../../src/platform/audio/manifest.ts';
import type { Piece } from '../perform.ts';
import { BOSS } from './boss.ts';
import { CRYPT } from './crypt.ts';
import { DUEL } from './duel.ts';
import { STRONGHOLD } from './stronghold.ts';
import { VILLAGE } from './village.ts';
import { WARRENS } from './warrens.ts';
import { WILDS } from './wilds.ts';

export const PIECES: Record<PieceName, Piece> = {
  village: VILLAGE,
  wilds: WILDS,
  crypt: CRYPT,
  warrens: WARRENS,
  stronghold: STRONGHOLD,
  duel: DUEL,
  boss: BOSS,
};
