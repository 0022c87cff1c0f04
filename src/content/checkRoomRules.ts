import { checkGifts } from './checkEffects.ts';
import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';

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
