import './speech.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { lineText, speakerName } from './lineText.ts';

export function Face({ speaker, name = '' }: { speaker: string; name?: string }) {
  return <img class="face-of" src={pictureUrl(`faces/${speaker}`)} alt={name} />;
}

/** A line, with its speaker's face and name. The children go beside the name. */
export function Said({ line, children }: { line: string; children?: ComponentChildren }) {
  const ui = useUi();
  const { content } = ui.game;
  const { speaker } = content.lines.get(line);
  return (
    <span class="said" data-below={content.bosses.has(speaker) ? '' : undefined}>
      <Face speaker={speaker} />
      <b>{speakerName(ui, content, speaker)}</b> {children}
      <q>{lineText(ui, line)}</q>
    </span>
  );
}
