import type { Line } from './duelText.ts';
import { Marked } from './Marked.tsx';

export function FaceText({ lines }: { lines: readonly Line[] }) {
  return (
    <>
      {lines.map(({ kind, text }, index) => (
        <span key={index} class={kind}>
          <Marked text={text} />
        </span>
      ))}
    </>
  );
}
