import './scenes.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';

/** A picture under `story/` that fills its dialog, and drifts. */
export function Plate({ art, children }: { art: string; children?: ComponentChildren }) {
  return (
    <div key={art} class="story-plate" aria-hidden="true">
      <img class="story-picture" src={pictureUrl(`story/${art}`)} alt="" />
      {children}
    </div>
  );
}
