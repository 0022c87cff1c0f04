import type { ComponentChildren } from 'preact';
import type { ModStart } from '../../app/mods/start.ts';
import type { ModSummary } from '../../app/mods/store.ts';
import type { Language } from '../../platform/language.ts';
import { useUi } from '../context.ts';
import { addSentence } from '../sentences.ts';
import { Problems, shortened } from './Problems.tsx';

const MOST_WARNINGS = 4;

/** The kinds that a player would know. The rest, such as attacks, only serve these. */
function broughtText({ t, has }: Language, { brings }: ModSummary, verb: 'added' | 'replaced'): string | false {
  const things = brings
    .filter((each) => each[verb] > 0 && has(`mods.kind.${each.kind}_other`))
    .map((each) => t(`mods.kind.${each.kind}`, { count: each[verb] }));
  return things.length > 0 && t(`mods.${verb}`, { things: things.join(' · ') });
}

interface ModCardProps {
  id: string;
  summary: ModSummary | undefined;
  isOn: boolean;
  /** What became of it as this visit began. */
  start: ModStart | undefined;
  children?: ComponentChildren;
}

export function ModCard({ id, summary, isOn, start, children }: ModCardProps) {
  const ui = useUi();
  const { t } = ui;
  const { name = id, version, author, about } = summary?.info ?? {};
  const problems = isOn && start?.summary?.stamp === summary?.stamp ? (start?.problems ?? []) : [];
  const marks = [
    summary && t(summary.changesPlay ? 'mods.changesPlay' : 'mods.leavesPlay'),
    start?.isServed && t('mods.served'),
    start?.isResting && t('mods.resting'),
  ];
  return (
    <li class="box mod" data-on={isOn ? '' : undefined} aria-label={name} translate={false}>
      <div class="mod-name">
        <h3>
          <bdi>{name}</bdi> <small>{[version, author].filter(Boolean).join(' · ')}</small>
        </h3>
        <p class="small-print" translate>
          {marks.filter(Boolean).join(' · ')}
        </p>
      </div>
      <div class="mod-controls">{children}</div>
      <div class="mod-about">
        {about && (
          <p dir="auto" translate>
            {about}
          </p>
        )}
        {summary && (
          <p class="small-print" translate>
            {[broughtText(ui, summary, 'added'), broughtText(ui, summary, 'replaced')].reduce(addSentence, '')}
          </p>
        )}
        {!summary && problems.length === 0 && <p>{t('mods.lost')}</p>}
        {problems.length > 0 && (
          <div class="mod-trouble">
            <p>{t('mods.leftOut')}</p>
            <Problems problems={problems} />
          </div>
        )}
        {summary?.warnings.slice(0, MOST_WARNINGS).map((warning) => (
          <p key={warning} class="small-print mod-warning" lang="en">
            {shortened(warning)}
          </p>
        ))}
      </div>
    </li>
  );
}
