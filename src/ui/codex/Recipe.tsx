import { pictureUrl } from '../../platform/art.ts';
import { pairTip } from '../cards/pairs.ts';
import { useUi } from '../context.ts';

/** A card names its other half, so holding either one gives the pair away. */
function usePair(id: string) {
  const { content, world } = useUi().game;
  const pair = content.awakenings.get(id);
  return { pair, isKnown: [pair.active, pair.passive].some((half) => world.home.found.includes(half)) };
}

/** The left side of an awakening's sum. */
export function Halves({ id }: { id: string }) {
  const { pair, isKnown } = usePair(id);
  return (
    <>
      {[pair.active, pair.passive].map((half) => (
        <span key={half} class="half">
          <img class={isKnown ? '' : 'unfound'} src={pictureUrl(`icons/${half}`)} alt="" />
        </span>
      ))}
    </>
  );
}

export function Recipe({ id }: { id: string }) {
  const ui = useUi();
  const { pair, isKnown } = usePair(id);
  return isKnown ? <p class="note recipe">{pairTip(ui, ui.game.content, pair).text}</p> : null;
}
