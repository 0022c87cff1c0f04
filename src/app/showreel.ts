import { createPilot } from '../bots/index.ts';
import type { Content } from '../content/index.ts';
import { createSim } from '../systems/index.ts';
import { Game, type Pilot } from './game.ts';
import type { Viewport } from './view/viewport.ts';

/** The scenarios whose names begin so are shown, in order. */
const PREFIX = 'title-';
/** A bout is joined once the horde has risen, and left a moment after its last blow. */
const BOUT = { skippedMs: 1400, lingerMs: 900, longestMs: 20_000 };
const SKIPPING_STEP_MS = 200;
/** The hero is kept clear of the title's menu. */
const CLOSE_UP = {
  wide: { zoom: 1.4, heroAcross: 0.68, heroDown: 0.68 },
  tall: { zoom: 2.4, heroAcross: 0.5, heroDown: 0.68 },
};

/** No menu is shown, so it does not stop to think over an offer. */
function hurried(pilot: Pilot): Pilot {
  return (world) => (world.run?.offer ? [{ type: 'chooseOffer', index: 0 }] : pilot(world));
}

/** The fights behind the title. Each is a game of its own that nothing hears or saves, played by a bot. */
export class Showreel {
  /** The bout being shown, if any is. */
  game: Game | null = null;
  private readonly names: string[];
  private shown = 0;
  private nowMs = 0;
  private endsAtMs = 0;

  constructor(
    private readonly content: Content,
    private readonly page: Viewport,
  ) {
    this.names = content.scenarios.ids().filter((name) => name.startsWith(PREFIX));
  }

  /** Plays on, and begins the next bout when one is over. */
  advance(ms: number): void {
    if (!this.game || this.nowMs >= this.endsAtMs) this.begin();
    else this.play(this.game, ms);
  }

  stop(): void {
    this.game = null;
  }

  private begin(): void {
    const name = this.names[this.shown++ % this.names.length];
    if (!name) return;
    const scenario = this.content.scenarios.get(name);
    const game = new Game(createSim(this.content));
    game.viewport.closeUp = CLOSE_UP;
    game.startScenario(scenario);
    game.pilot = hurried(createPilot(this.content, 'skilled', `${scenario.seed} ${this.shown}`));
    this.game = game;
    this.nowMs = 0;
    this.endsAtMs = BOUT.longestMs;
    this.play(game, 0);
    while (this.nowMs < BOUT.skippedMs) this.play(game, SKIPPING_STEP_MS);
  }

  private play(game: Game, ms: number): void {
    const { size, scale } = this.page;
    game.viewport.resize({ w: size.w * scale, h: size.h * scale });
    this.nowMs += ms;
    game.frame(this.nowMs);
    const isOver = this.nowMs >= BOUT.skippedMs && (game.screen === 'dying' || !game.world.place?.encounter);
    if (isOver) this.endsAtMs = Math.min(this.endsAtMs, this.nowMs + BOUT.lingerMs);
  }
}
