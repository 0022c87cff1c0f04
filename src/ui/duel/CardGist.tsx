import type { CardFace } from '../../content/index.ts';
import { gistOf } from '../cards/gist.ts';
import { Icon } from '../parts/Icon.tsx';

/** Stands in for a card's sentences in a hand that leaves no room for them. */
export function CardGist({ face }: { face: CardFace }) {
  return (
    <span class="card-gist">
      {gistOf(face).map(({ icons, amount }, index) => (
        <span key={index}>
          {icons.map((icon) => (
            <Icon key={icon} name={icon} />
          ))}
          {amount}
        </span>
      ))}
    </span>
  );
}
