import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Mark } from './fighterText.ts';
import { useFlash } from './useFlash.ts';

function MarkFace({ mark: { picture, text, flashesAt } }: { mark: Mark }) {
  return (
    <span ref={useFlash((event) => flashesAt?.(event) ?? false)} class="mark">
      <img src={pictureUrl(picture)} alt="" class={picture.startsWith('cards/') ? 'cameo' : ''} />
      <b key={text}>{text}</b>
    </span>
  );
}

export function Marks({ marks }: { marks: readonly Mark[] }) {
  return (
    <span class="marks">
      {marks.map((mark) => (
        <MarkFace key={mark.key} mark={mark} />
      ))}
    </span>
  );
}

export function BlockShield({ block }: { block: number }) {
  if (block === 0) return null;
  return (
    <span key={block} class="block-shield">
      <Icon name="block" />
      <b>{block}</b>
    </span>
  );
}

/** What a choice would add or take away, by icon. */
export function Changes({ changes }: { changes: Record<string, number> }) {
  const { t } = useUi();
  const shown = Object.entries(changes).filter(([, amount]) => amount !== 0);
  return (
    <>
      {shown.map(([icon, amount]) => (
        <span key={icon} class="change" data-of={icon}>
          <Icon name={icon} />
          {t(`table.preview.${amount < 0 ? 'loss' : 'gain'}`, { amount: Math.abs(amount) })}
        </span>
      ))}
    </>
  );
}
