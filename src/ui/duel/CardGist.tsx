import type { CardFace } from '../../content/index.ts';
import { Gists } from '../cards/Gists.tsx';
import { gistOf } from '../cards/gist.ts';

/** Stands in for a card's sentences in a hand that leaves no room for them. */
export function CardGist({ face }: { face: CardFace }) {
  return (
    <span class="card-gist">
      <Gists gists={gistOf(face)} />
    </span>
  );
}
