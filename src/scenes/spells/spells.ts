import type { Game } from '../../app/game.ts';
import type { EventOf, GameEvent, Place } from '../../entities/index.ts';
import { TICK_MS } from '../../rules/units.ts';
import { halosOf } from '../../systems/queries/index.ts';
import { Particles } from '../effects/particles.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { flashesFor } from './flashes.ts';
import { BOLT_MS, boltOpacity } from './lightning.ts';
import { activeViewOf } from './table.ts';
import type { Layer } from './view.ts';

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
    const { game, pen, now } = picture;
    for (const halo of halosOf(game)) activeViewOf(game, halo.card).halo?.[layer]?.(picture, halo, place);
    if (layer !== 'air') return;
    for (const bolt of this.bolts.filter(({ t }) => now - t < BOLT_MS)) {
      const fading = { ...picture, pen: pen.faded(boltOpacity(picture, bolt)) };
      activeViewOf(game, bolt.card).paintBolt?.(fading, bolt);
    }
    this.particles.paint(whole, 'behind');
    this.particles.paint(whole, 'front');
  }

  private paintConjured(picture: Picture, { conjured }: Place, layer: Layer): void {
    const { pen, game } = picture;
    for (const thing of conjured) {
      const look = activeViewOf(game, thing.card).things?.[thing.form.kind]?.[layer];
      if (!look) continue;
      const ageMs = (thing.ageTicks + game.clock.alpha) * TICK_MS;
      const leftMs = (thing.ticksLeft ?? Number.POSITIVE_INFINITY) * TICK_MS;
      const shown = { thing, at: game.drawnAt(thing), ageMs, leftMs, fired: this.lastFired.get(thing.card) };
      look(leftMs < FADE_MS ? { ...picture, pen: pen.faded(progress(leftMs, FADE_MS)) } : picture, shown);
    }
  }
}
