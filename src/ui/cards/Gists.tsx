import { Icon } from '../parts/Icon.tsx';
import type { Gist } from './gist.ts';

export function Gists({ gists }: { gists: readonly Gist[] }) {
  return (
    <>
      {gists.map(({ icons, amount }, index) => (
        <span key={index}>
          {icons.map((icon) => (
            <Icon key={icon} name={icon} />
          ))}
          {amount}
        </span>
      ))}
    </>
  );
}
