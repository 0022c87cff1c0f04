import { firstFaultIn } from './checkEffects.ts';
import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';
import type { Effect } from './schemas/effects.ts';

/** Lists of effects that are given outside a duel, and with no menu. */
export function* checkGifts(content: Content, file: string, owner: string, lists: Record<string, Effect[]>): Problems {
  for (const [list, written] of Object.entries(lists)) {
    for (const [index, effect] of written.entries()) {
      const cause = firstFaultIn(content, {}, effect);
      if (cause) yield { file, place: `${owner}.${list}[${index}]`, cause };
    }
  }
}

export function* checkRoomRules(content: Content): Problems {
  for (const [id, { effects, otherwise }] of content.roomRules.entries()) {
    yield* checkGifts(content, 'room-rules.json', id, { effects, otherwise });
  }
  for (const { id, secret, oddBoxes } of content.acts.all()) {
    if (secret) yield* checkGifts(content, 'acts.json', `${id}.secret`, { effects: secret.effects });
    if (oddBoxes)
      yield* refersTo('acts.json', `${id}.oddBoxes.mimic.monster`, oddBoxes.mimic.monster, content.monsters);
  }
}
