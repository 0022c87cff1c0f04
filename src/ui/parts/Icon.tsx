import { pictureUrl } from '../../platform/art.ts';

export function Icon({ name }: { name: string }) {
  return <img class="icon" src={pictureUrl(`icons/${name}`)} alt="" />;
}
