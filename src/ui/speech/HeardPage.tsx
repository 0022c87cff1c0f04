import { useState } from 'preact/hooks';
import type { Line } from '../../content/index.ts';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { useGradually } from '../parts/useGradually.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { speakerName } from './lineText.ts';
import { Face, Said } from './Said.tsx';

const LINES_AT_ONCE = 12;

/** The story reads from its start. All else has the latest first. */
function pageOf(heard: readonly Line[], page: string): Line[] {
  if (page === 'story') return heard.filter(({ priority }) => priority === 'story');
  return heard.filter(({ speaker }) => page === 'latest' || speaker === page).reverse();
}

/** Every line that has been heard. */
export function HeardPage() {
  const ui = useUi();
  const { t, game } = ui;
  const { content, world } = game;
  const [page, setPage] = useState('story');
  const heard = world.home.record.talk.heard.flatMap(({ line }) => content.lines.find(line) ?? []);
  const listed = useGradually(pageOf(heard, page), LINES_AT_ONCE);
  if (!useLaterWords()) return null;
  if (heard.length === 0) return <p class="note nothing">{t('heard.empty')}</p>;
  const speakers = [...new Set(heard.map(({ speaker }) => speaker))];
  const choosing = (id: string) => ({ class: 'box', 'aria-pressed': id === page, onPress: () => setPage(id) });
  return (
    <div class="heard">
      <div class="scroll heard-from">
        <Pressable {...choosing('story')}>{t('heard.story')}</Pressable>
        <Pressable {...choosing('latest')}>{t('heard.latest')}</Pressable>
        {speakers.map((speaker) => (
          <Pressable key={speaker} {...choosing(speaker)}>
            <Face speaker={speaker} name={speakerName(ui, content, speaker)} />
          </Pressable>
        ))}
      </div>
      <ol key={page} class="scroll" aria-label={t('speech.name')}>
        {listed.map(({ id }) => (
          <li key={id}>
            <Pressable onPress={() => setPage(content.lines.get(id).speaker)}>
              <Said line={id} />
            </Pressable>
          </li>
        ))}
      </ol>
    </div>
  );
}
