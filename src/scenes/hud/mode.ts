import type { Content } from '../../content/index.ts';
import type { Run, World } from '../../entities/index.ts';

export function hasMinimap({ features }: Content, { kind }: Run): boolean {
  return kind === 'descent' && features.minimap.enabled;
}

/** The run that the HUD tells of: none in the village, even while the last one's result is still shown over it. */
export function runAfield({ run, home }: World): Run | null {
  return run?.ending?.phase === 'result' && !home.guest ? null : run;
}
