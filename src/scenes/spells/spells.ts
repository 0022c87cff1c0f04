import type { Game } from '../../app/game.ts';
import type { EventOf, Form, GameEvent, Place } from '../../entities/index.ts';
import { TICK_MS } from '../../rules/units.ts';
import { Particles } from '../effects/particles.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { flashesFor } from './flashes.ts';
import { paintAuras, paintOrbits } from './halos.ts';
import { paintHound } from './hound.ts';
import { paintKite } from './kite.ts';
import { BOLT_MS, paintBolt } from './lightning.ts';
import { paintBean, paintDart, paintSickle } from './missiles.ts';
import { paintFlame, paintHolyGround, paintPool, paintWave } from './patches.ts';
import type { Look } from './sight.ts';
import { paintPost, paintRope } from './totem.ts';

/**
 * Behind the terrain, which hides what a circle has underground; behind the monsters; and in front of them, first what
 * is solid and then what a crowd may fade.
 */
type Layer = 'behind' | 'floor' | 'companions' | 'air';

const LOOKS: Record<Form['kind'], Partial<Record<Layer, Look>>> = {
  circle: { behind: paintHolyGround },
  totem: { floor: paintPost, air: paintRope },
  pool: { floor: paintPool },
  flame: { floor: paintFlame },
  wave: { air: paintWave },
  dart: { air: paintDart },
  bean: { air: paintBean },
  sickle: { air: paintSickle },
  kite: { companions: paintKite },
  hound: { companions: paintHound },
};
const FADE_MS = 120;

/** All that the hero's cards put in the room. Every layer is painted before the hero and the threats. */
export class SpellsView {
  private readonly particles = new Particles();
  private readonly lastFired = new Map<string, EventOf<'activeFired'>>();
  private bolts: EventOf<'boltStruck'>[] = [];

  hear(event: GameEvent, game: Game): void {
    if (event.type === 'activeFired') this.lastFired.set(event.card, event);
    if (event.type === 'boltStruck') this.bolts = [...this.bolts.filter(({ t }) => event.t - t < BOLT_MS), event];
    this.particles.add(event.t, flashesFor(event, game));
  }

  paint(whole: Picture, place: Place, layer: Layer): void {
    const picture = { ...whole, pen: whole.pen.faded(1 - whole.game.viewport.duelShare) };
    this.paintConjured(picture, place, layer);
    if (layer === 'behind') paintAuras(picture, place);
    if (layer !== 'air') return;
    paintOrbits(picture, place);
    for (const bolt of this.bolts) if (picture.now - bolt.t < BOLT_MS) paintBolt(picture, bolt);
    this.particles.paint(whole, 'behind');
    this.particles.paint(whole, 'front');
  }

  private paintConjured(picture: Picture, { conjured }: Place, layer: Layer): void {
    const { pen, game } = picture;
    for (const thing of conjured) {
      const look = LOOKS[thing.form.kind][layer];
      if (!look) continue;
      const ageMs = (thing.ageTicks + game.clock.alpha) * TICK_MS;
      const leftMs = (thing.ticksLeft ?? Number.POSITIVE_INFINITY) * TICK_MS;
      const sight = { thing, at: game.drawnAt(thing), ageMs, leftMs, fired: this.lastFired.get(thing.card) };
      look(leftMs < FADE_MS ? { ...picture, pen: pen.faded(progress(leftMs, FADE_MS)) } : picture, sight);
    }
  }
}
