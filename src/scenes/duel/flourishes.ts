import type { Game } from '../../app/game.ts';
import type { CardLook, Motif } from '../../content/index.ts';
import type { Actor, GameEvent } from '../../entities/index.ts';
import { sideOf } from '../../rules/geometry.ts';
import { hashText } from '../../rules/hash.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { fighterMiddle, figureOf } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { strokeOf } from '../actors/strokes.ts';
import { FamiliarGhosts, familiarLookOf } from '../echo/familiars.ts';
import type { Particle } from '../effects/particles.ts';
import { emblemMotifs } from '../effects/relicEmblems.ts';
import { delayed, smear } from '../effects/sprays.ts';
import { progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { type Aim, playMotifs } from './motifs.ts';

/** The rules deal a card's blows all at once; they are shown this far apart. */
const BLOWS_APART_MS = 90;
/** What stays is left to its own flourish for this long after it acts, and then fades back in. */
const STAYING = { awayMs: 440, backMs: 140, breathMs: 1400, breath: 0.025 };

/** For a card with no look: sparks of a pale colour that its id picks. */
function plainLookOf(game: Game, id: string): CardLook {
  const sparks = { motif: 'glitter', tint: (hashText(id) & 0xffffff) | 0x808080 } as const;
  const isAttack = faceOf(game, { id, level: 1 }).type === 'Attack';
  return isAttack ? { lunges: true, blow: [{ ...sparks, onLanding: true }] } : { cast: [{ ...sparks, byCaster: 0 }] };
}

/** An active or an awakening with no look of its own has that of the first of its kind. */
function borrowedLookOf({ content: { actives, awakenings, cardLooks } }: Game, id: string): CardLook | undefined {
  const kind = actives.find(awakenings.find(id)?.active ?? id)?.kind;
  const [first, def] = actives.entries().find(([, each]) => each.kind === kind) ?? [];
  return cardLooks.find((awakenings.has(id) ? Object.keys(def?.awakenings ?? {})[0] : first) ?? id);
}

/** Of a card, a potion or anything else that the rules name as a source. */
export function lookOf(game: Game, source: string): CardLook {
  const { actives, awakenings, cards, cardLooks } = game.content;
  const own = familiarLookOf(game.content, source) ?? cardLooks.find(source);
  if (own || ![cards, actives, awakenings].some((each) => each.has(source))) return own ?? {};
  return borrowedLookOf(game, source) ?? plainLookOf(game, source);
}

function weaponTrail(game: Game, at: Actor): Particle[] {
  const aim = aimOf(game, 'hero', at);
  if (!aim) return [];
  const facing = sideOf(aim.caster, aim.target);
  const chest = { x: aim.target.x - LUNGE.shortByPx * facing, y: aim.caster.y };
  return delayed([smear(strokeOf(game), chest, facing, LUNGE.shortByPx + 12)], LUNGE.outMs - 20);
}

/** What each card and each monster is seen to do in a duel. */
export class Flourishes {
  /** The card that is being played, whose statuses come without its name. */
  private playing: { look: CardLook; t: number } | null = null;
  /** Whom it has reached so far, once for each blow. */
  private reached: Actor[] = [];
  private readonly familiars = new FamiliarGhosts();
  private readonly actedAt = new Map<string, number>();

  hear(event: GameEvent, game: Game): Particle[] {
    const { run } = game.world;
    const duel = run?.duel;
    if (!duel) return [];
    switch (event.type) {
      case 'cardPlayed': {
        const look = lookOf(game, event.card);
        this.begin({ look, t: event.t });
        this.actedAt.set(event.card, event.t);
        this.raiseFamiliar(game, event.card, event.t, event.target);
        return look.lunges ? weaponTrail(game, event.target) : show(game, look.entrance ?? look.cast, event.target);
      }
      case 'cardReplayed': {
        const look = lookOf(game, event.card);
        this.begin({ look, t: event.t });
        return delayed(show(game, look.cast, event.target), 2 * BLOWS_APART_MS);
      }
      case 'triggerFired':
        this.begin(null);
        this.actedAt.set(event.source, event.t);
        this.raiseFamiliar(game, event.source, event.t, duel.targetId);
        return show(game, lookOf(game, event.source).cast ?? emblemMotifs(game, event.source), duel.targetId);
      case 'enemyActed':
        return show(game, game.content.intentLooks.find(event.intent), 'hero', 0, event.id);
      case 'potionDrunk':
        this.begin(null);
        return [];
      case 'duelHit': {
        const ofStatus = game.content.statusLooks.find(event.source);
        if (ofStatus) return show(game, ofStatus.blow, event.target);
        const { blow } = lookOf(game, event.source);
        return blow ? show(game, blow, event.target, this.reach(event.target)) : [];
      }
      case 'statusGained': {
        const atFoes = event.target !== 'hero' && this.playing?.t === event.t && this.playing.look.atFoes;
        const gained = game.content.statusLooks.find(event.status)?.gained ?? [];
        return show(game, atFoes && this.reach(event.target) === 0 ? [...gained, ...atFoes] : gained, event.target);
      }
      default:
        return [];
    }
  }

  /** The hound, the kite and all else that stands by the hero between its turns. */
  paint(picture: Picture): void {
    const { pen, game, now } = picture;
    const { run } = game.world;
    if (!run?.duel) return;
    this.familiars.paint(picture);
    const lasting = [...run.duel.powers.map(({ id }) => id), ...run.pending.map(({ source }) => source)];
    for (const source of new Set(lasting)) {
      const { stays, entrance, cast } = lookOf(game, source);
      if (!stays) continue;
      const since = now - (this.actedAt.get(source) ?? Number.NEGATIVE_INFINITY);
      const back = pen.faded(progress(since - STAYING.awayMs, STAYING.backMs));
      const scaleY = 1 + STAYING.breath * wave(now, STAYING.breathMs);
      for (const { name, x, y, settleMs, scale, facing, alpha } of show(game, entrance ?? cast, run.duel.targetId)) {
        if (settleMs && name !== 'fx/glow') back.draw({ name, x, y, scale: scale?.[1], scaleX: facing, scaleY, alpha });
      }
    }
  }

  /** Only an Attack's ghost leaves the hero's side. */
  private raiseFamiliar(game: Game, card: string, t: number, target: number): void {
    const [hero, foe] = [figureOf(game, 'hero'), figureOf(game, target)];
    if (!hero || !foe) return;
    const facing = sideOf(hero.feet, foe.feet);
    const front = { x: foe.feet.x - (facing * foe.size.w * foe.scale) / 2, y: foe.feet.y };
    this.familiars.raise(game, card, t, hero.feet, facing, hero.scale);
    if (game.content.familiars.find(card)?.type === 'Attack') this.familiars.aim(game, card, t, front);
  }

  private begin(playing: Flourishes['playing']): void {
    this.playing = playing;
    this.reached = [];
  }

  /** How often it had been reached before. */
  private reach(target: Actor): number {
    this.reached.push(target);
    return this.reached.filter((each) => each === target).length - 1;
  }
}

function aimOf(game: Game, by: Actor, at: Actor, nth = 0): Aim | undefined {
  const [caster, target, floor] = [fighterMiddle(game, by), fighterMiddle(game, at), figureOf(game, 'hero')?.feet.y];
  return caster && target && floor !== undefined ? { caster, target, floor, nth } : undefined;
}

function show(game: Game, motifs: readonly Motif[] | undefined, at: Actor, nth = 0, by: Actor = 'hero'): Particle[] {
  const aim = motifs && aimOf(game, by, at, nth);
  return aim ? delayed(playMotifs(motifs, aim), nth * BLOWS_APART_MS) : [];
}
