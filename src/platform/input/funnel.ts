import type { Command } from '../../entities/index.ts';

export type Action = 'jump' | 'drop' | 'interact';

export interface Steered {
  send(command: Command): void;
  /** False while a menu, a duel or a bot has the hero. */
  canSteer(): boolean;
}

/** Where every key and finger becomes a command. A `source` names one key or finger. */
export class InputFunnel {
  /** Lets the interface take a press of interact for itself, to ask first. Returns whether it did. */
  takesInteract = (): boolean => false;
  /** In the order pressed: of opposite directions the latest wins. */
  private readonly directions = new Map<string, number>();
  private readonly holders = { jump: new Set<string>(), drop: new Set<string>() };
  private sentDirection = 0;
  private steering = false;

  constructor(private readonly hero: Steered) {}

  /**
   * Notices a menu opening or closing, and says whether the hero is being steered.
   * A direction still held when a menu closes counts at once; a jump or a drop needs a new press.
   */
  refresh(): boolean {
    if (this.hero.canSteer() === this.steering) return this.steering;
    this.steering = !this.steering;
    this.restate();
    return this.steering;
  }

  /** Lets go of every jump and drop and says which way is held, whatever the hero was last told. */
  restate(): void {
    this.sendDirection();
    for (const type of ['jump', 'drop'] as const) {
      this.holders[type].clear();
      this.hero.send({ type, held: false });
    }
  }

  /** From −1 to 1; 0 lets go. */
  steer(source: string, direction: number): void {
    if (direction === 0) this.directions.delete(source);
    else this.directions.set(source, direction);
    if (this.refresh() && this.direction !== this.sentDirection) this.sendDirection();
  }

  press(source: string, action: Action): void {
    if (!this.refresh()) return;
    if (action === 'interact') {
      if (!this.takesInteract()) this.hero.send({ type: action });
      return;
    }
    const holders = this.holders[action];
    if (holders.has(source)) return;
    // A second key is a new press, even while the first is down.
    if (holders.size > 0) this.hero.send({ type: action, held: false });
    holders.add(source);
    this.hero.send({ type: action, held: true });
  }

  /** Lets go of the jump or drop that this source holds. */
  lift(source: string): void {
    for (const type of ['jump', 'drop'] as const) {
      const holders = this.holders[type];
      if (holders.delete(source) && holders.size === 0) this.hero.send({ type, held: false });
    }
  }

  release(source: string): void {
    this.steer(source, 0);
    this.lift(source);
  }

  /** For when the page can no longer see keys and fingers come up. */
  releaseAll(): void {
    for (const source of [...this.directions.keys(), ...this.holders.jump, ...this.holders.drop]) this.release(source);
  }

  private get direction(): number {
    return this.steering ? ([...this.directions.values()].at(-1) ?? 0) : 0;
  }

  private sendDirection(): void {
    this.sentDirection = this.direction;
    this.hero.send({ type: 'move', direction: this.sentDirection });
  }
}
