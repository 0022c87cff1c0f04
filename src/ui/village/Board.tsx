import { useState } from 'preact/hooks';
import { type Chapter, Codex } from '../codex/Codex.tsx';
import { Contents } from '../codex/Contents.tsx';
import { useUi } from '../context.ts';
import { Deeds } from '../deeds/Deeds.tsx';
import { Bestiary } from '../hero/Bestiary.tsx';
import { Roster } from '../heroes/Roster.tsx';
import { Daily } from '../journal/Daily.tsx';
import { Journal } from '../journal/Journal.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { SeedRun } from './SeedRun.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';

export function Board({ onLeave }: MenuProps) {
  const { t } = useUi();
  const [chapter, setChapter] = useState<Chapter | null>(null);
  return (
    <>
      <ServiceMenu service="board" onLeave={onLeave}>
        <Tabs
          tabs={[
            { name: t('roster.heading'), content: <Roster /> },
            { name: t('deeds.name'), content: <Deeds /> },
            { name: t('journal.name'), content: <Journal /> },
            { name: t('daily.tab'), content: <Daily /> },
            { name: t('board.bestiary'), content: <Bestiary /> },
            { name: t('codex.name'), content: <Contents onOpen={setChapter} /> },
            { name: t('board.seed'), content: <SeedRun /> },
          ]}
        />
      </ServiceMenu>
      {chapter && <Codex start={chapter} onClose={() => setChapter(null)} />}
    </>
  );
}
