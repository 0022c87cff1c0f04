import { pictureUrl } from '../../platform/art.ts';
import type { Entry } from './pages.ts';

/** A card's picture has no outline to show, so an unfound one lies face down. */
export function Portrait({ entry: { picture, isFound } }: { entry: Entry }) {
  if (!isFound && picture.startsWith('cards/'))
    return <img class="face-down" src={pictureUrl('icons/card_back')} alt="" />;
  return <img class={isFound ? '' : 'unfound'} src={pictureUrl(picture)} loading="lazy" decoding="async" alt="" />;
}
