import { type Condition, isSameTest } from '../../../content/index.ts';

/** An effect of a duel, or a part of an echo. */
interface Step {
  kind: string;
  when?: readonly Condition[] | undefined;
}

/**
 * Steps in a row with the same conditions are tested once. `play` returns whether its step rolled a die that exploded:
 * the rest then come twice, and a further roll among those does not double them again.
 */
export function playInOrder<Each extends Step>(
  steps: readonly Each[],
  holds: (when: readonly Condition[]) => boolean,
  play: (step: Each) => boolean,
  mayExplode = true,
): void {
  let isMet = true;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as Each;
    if (!step.when?.length) isMet = true;
    else if (index === 0 || !isSameTest(step.when, steps[index - 1]?.when)) isMet = holds(step.when);
    const hasExploded = isMet && play(step);
    if (hasExploded && mayExplode) {
      for (let time = 0; time < 2; time++) playInOrder(steps.slice(index + 1), holds, play, false);
      return;
    }
  }
}
