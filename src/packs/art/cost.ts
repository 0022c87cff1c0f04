import { LIMITS } from '../limits.ts';
import type { Shape } from './markup.ts';

/** Of drawing something, with all that it uses drawn as often as it is used. */
interface Cost {
  shapes: number;
  filters: number;
}

/** A long path costs as much as several short ones. */
const CHARACTERS_PER_SHAPE = 200;
/** As many as the house's `ink` has. */
const STEPS_PER_FILTER = 20;
/** These are drawn only where they are used. */
const UNUSED_UNTIL_NAMED = /^(defs|clipPath|mask|filter)$/;

const childrenOf = ({ inner }: Shape): Shape[] => inner.filter((each) => typeof each === 'object');

const includedBy = ({ attributes }: Shape) => /^\/(.*)\.svg$/.exec(attributes.get('href') ?? '')?.[1];

function weightOf({ attributes, inner }: Shape): number {
  const texts = [...attributes.values(), ...inner.filter((each) => typeof each === 'string')];
  return 1 + texts.join('').length / CHARACTERS_PER_SHAPE;
}

function allIn(shape: Shape): Shape[] {
  return [shape, ...childrenOf(shape).flatMap(allIn)];
}

/** Prices drawings by name. A few lines that use each other can ask for millions of shapes, or go round for ever. */
export function createPricer(roots: ReadonlyMap<string, Shape>): (name: string) => Cost {
  const known = new Map<Shape, Cost>();
  // A browser takes the first of two that share an id.
  const ids = new Map(
    [...roots].map(([name, root]) => [
      name,
      new Map(
        allIn(root)
          .reverse()
          .map((each) => [each.attributes.get('id'), each]),
      ),
    ]),
  );

  function costOf(drawing: string, shape: Shape | undefined, depth: number): Cost {
    if (!shape) return { shapes: 0, filters: 0 };
    if (depth > 2 * LIMITS.drawing.depth)
      throw new Error('its shapes or files use each other in a circle, or too deeply');
    const cost = known.get(shape) ?? workOut(drawing, shape, depth + 1);
    known.set(shape, cost);
    return cost;
  }

  function workOut(drawing: string, shape: Shape, depth: number): Cost {
    const { name, attributes } = shape;
    if (name === 'filter') return { shapes: 0, filters: Math.floor(allIn(shape).length / STEPS_PER_FILTER) };
    const written = [...attributes].map(([key, value]) => `${key}=${value}`).join(' ');
    const included = includedBy(shape);
    const used = [...written.matchAll(/(?:url\(|href=)#([\w-]+)/g)].map(([, id]) => ids.get(drawing)?.get(id));
    const drawn = childrenOf(shape).filter((child) => !UNUSED_UNTIL_NAMED.test(child.name));
    const parts = [...drawn, ...used.filter((each) => !each?.name.endsWith('Gradient'))].map((each) =>
      costOf(drawing, each, depth),
    );
    if (included) parts.push(costOf(included, roots.get(included), depth));
    return parts.reduce((sum, part) => ({ shapes: sum.shapes + part.shapes, filters: sum.filters + part.filters }), {
      shapes: weightOf(shape),
      filters: /\bfilter\s*[=:](?!\s*none)/i.test(written) ? 1 : 0,
    });
  }

  /** An included file is written out whole, used or not. */
  const sizes = new Map<string, number>();
  function sizeOf(name: string, depth: number): number {
    const root = roots.get(name);
    if (!root) return 1;
    if (depth > LIMITS.drawing.depth) throw new Error('its files include each other in a circle, or too deeply');
    const size =
      sizes.get(name) ??
      allIn(root).reduce((sum, shape) => {
        const included = includedBy(shape);
        return sum + weightOf(shape) + (included ? sizeOf(included, depth + 1) : 0);
      }, 0);
    sizes.set(name, size);
    return size;
  }

  return (name) => {
    const { shapes, filters } = costOf(name, roots.get(name), 0);
    return { shapes: Math.max(shapes, sizeOf(name, 0)), filters };
  };
}
