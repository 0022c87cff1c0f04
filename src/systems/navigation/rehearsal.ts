import type { MovementRules } from '../../content/index.ts';
import { bodyAt, type Move, type Runner, restedLegs } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { px, tileCentre, tileOf } from '../../rules/units.ts';
import { FLOOR, Terrain, type Trait } from '../terrain/index.ts';
import { copyRunner, type Landing, playMove, tryMove } from './moves.ts';

/** Few moves fall farther than this before they land. */
const DEEPEST_PX = px(4);
/** Even open air has a bottom, for the movement code may look for the floor below. */
const BOTTOM_ROW = 8;

/** A question that the movement code put to the terrain, and the runner as the tick that first asked it began. */
interface Question {
  column: number;
  row: number;
  trait: Trait;
  answer: boolean;
  tick: number;
  runner: Runner;
}

/** Open air, with a floor at row 0 if wanted, that passes on each new question asked of it. */
class OpenAir extends Terrain {
  private readonly asked = new Set<number>();

  constructor(
    private readonly hasFloor: boolean,
    private readonly note: (column: number, row: number, trait: Trait, answer: boolean) => void,
  ) {
    super({ region: '', rows: [], firstColumn: 0, rooms: [] });
  }

  override has(column: number, row: number, trait: Trait): boolean {
    const answer = trait === FLOOR && (row >= BOTTOM_ROW || (this.hasFloor && row === 0));
    const key = (column * 256 + row) * 32 + trait;
    if (!this.asked.has(key)) this.note(column, row, trait, answer);
    this.asked.add(key);
    return answer;
  }
}

/**
 * A move played once in open air. From any tile it goes just the same until the terrain first answers differently,
 * so only the rest of it has to be played there.
 */
export class Rehearsal {
  private readonly questions: Question[] = [];
  private reached: Pick<Question, 'tick' | 'runner'>;

  constructor(
    private readonly rules: MovementRules,
    readonly move: Move,
  ) {
    const runner = { body: bodyAt({ x: tileCentre(0), y: 0 }), legs: restedLegs() };
    const air = new OpenAir(move.start === 'walk', (column, row, trait, answer) => {
      this.questions.push({ column, row, trait, answer, tick: this.reached.tick, runner: this.reached.runner });
    });
    this.reached = { tick: 0, runner: copyRunner(runner) };
    while (runner.body.y < DEEPEST_PX && playMove(rules, air, runner, move, this.reached.tick)) {
      air.pricks(runner.body.x, runner.body.y, rules.bodyPx);
      this.reached = { tick: this.reached.tick + 1, runner: copyRunner(runner) };
    }
  }

  /** As `tryMove` from a standstill in the middle of a tile. */
  tryFrom(terrain: Terrain, feet: Point): Landing | null {
    const left = tileOf(feet.x);
    const top = tileOf(feet.y);
    const parting =
      this.questions.find(
        ({ column, row, trait, answer }) => terrain.has(left + column, top + row, trait) !== answer,
      ) ?? this.reached;
    const runner = copyRunner(parting.runner);
    runner.body.x += px(left);
    runner.body.y += feet.y;
    if (runner.legs.jumpFromY !== null) runner.legs.jumpFromY += feet.y;
    return tryMove(this.rules, terrain, runner, this.move, parting.tick);
  }
}
