import type { Content } from '../../../src/content/index.ts';
import type { Cause } from '../../../src/entities/index.ts';
import { type Digest, hasBeaten } from '../digest.ts';
import { lengthsIn } from '../lengths.ts';
import { describeSpread, rate, rateOf } from '../statistics.ts';
import { chart, comparisonCell, intervalCell, type Row, shareCell, textCell } from './charts.ts';
import { type Html, html } from './html.ts';
import { STYLE } from './style.ts';

export interface Sample {
  content: Content;
  digests: readonly Digest[];
  /** The act after which the bot went home. To beat it is to win. */
  lastAct: number;
  /** Who played what, in a few words each. */
  facts: readonly string[];
}

const LIVES = { hearts: 'Hearts', spirit: 'Spirit' } as const;
const MOST_CAUSES = 12;

function nameOf({ strings }: Content, kind: string, id: string): string {
  const names = strings.has('en/content') ? strings.get('en/content')[kind] : undefined;
  const name = typeof names === 'object' ? names[id] : undefined;
  return typeof name === 'string' ? name : id;
}

function nameOfCause(content: Content, cause: Cause): string {
  if (cause.kind === 'monster') return nameOf(content, 'monster', cause.monster);
  if (cause.kind === 'debuff') return nameOf(content, 'debuff', cause.debuff);
  return { spikes: 'Spikes', log: 'Swinging log', gaveUp: 'Gave up' }[cause.kind];
}

function actRows({ content, lastAct }: Sample, cellsOf: (act: number) => Html[]): Row[] {
  return content.acts
    .all()
    .slice(0, lastAct)
    .map(({ number, regions }) => ({
      label: `${number}. ${regions.map((id) => nameOf(content, 'region', id)).join(' or ')}`,
      cells: cellsOf(number),
    }));
}

function winRates(sample: Sample): Html {
  const { digests } = sample;
  const rows = actRows(sample, (act) => [intervalCell(rateOf(digests, (digest) => hasBeaten(digest, act)))]);
  const stalled = digests.filter(({ result }) => result.outcome === 'stalled').length;
  return chart('Win rates', `Whiskers are 95% Wilson intervals. Stalled runs: ${stalled}.`, ['Beat its boss'], rows);
}

function deaths({ content, digests }: Sample): Html {
  const all = digests.flatMap(({ result: { cause, act }, falls }) => {
    const lostLife = falls.at(-1)?.life;
    if (!cause || !lostLife) return [];
    return { label: `${nameOfCause(content, cause)}, act ${act} (${LIVES[lostLife]})`, lostLife };
  });
  const causes = [...new Map(all.map((death) => [death.label, death])).values()]
    .map((cause) => ({ ...cause, rate: rateOf(all, ({ label }) => label === cause.label) }))
    .sort((a, b) => b.rate.count - a.rate.count);
  const rows = causes
    .slice(0, MOST_CAUSES)
    .map(({ label, rate, lostLife }) => ({ label, cells: [shareCell(rate, lostLife)] }));
  const others = causes.slice(MOST_CAUSES).reduce((sum, cause) => sum + cause.rate.count, 0);
  if (others > 0) rows.push({ label: 'All others', cells: [shareCell(rate(others, all.length), 'pick')] });
  const byHearts = all.filter(({ lostLife }) => lostLife === 'hearts').length;
  const note = `Out of hearts: ${byHearts}. Out of Spirit: ${all.length - byHearts}.`;
  return chart('Causes of death', note, ['Share of deaths'], rows);
}

function lengths(sample: Sample): Html {
  const rows = actRows(sample, (act) => {
    const { roomSeconds, duelTurns, actMinutes } = lengthsIn(sample.digests, act);
    return [roomSeconds, duelTurns, actMinutes].map((values) => textCell(describeSpread(values)));
  });
  const columns = ['Seconds a room', 'Turns a duel', 'Minutes an act'];
  return chart('Lengths', 'Medians, with the 10th and 90th percentiles, in game time.', columns, rows);
}

function cards({ content, digests, lastAct }: Sample, title: string, belongs: (card: string) => boolean): Html {
  const hasWon = (digest: Digest): boolean => hasBeaten(digest, lastAct);
  const usual = rateOf(digests, hasWon).share;
  const rows = [...new Set(digests.flatMap((digest) => Object.keys(digest.cards)))]
    .filter(belongs)
    .map((card) => {
      const total = (what: 'offered' | 'picked') =>
        digests.reduce((sum, run) => sum + (run.cards[card]?.[what] ?? 0), 0);
      const takers = digests.filter((digest) => digest.cards[card]?.picked);
      return { card, picks: rate(total('picked'), total('offered')), wins: rateOf(takers, hasWon) };
    })
    .sort((a, b) => b.picks.share - a.picks.share)
    .map(({ card, picks, wins }) => ({
      label: nameOf(content, 'card', card),
      cells: [shareCell(picks, 'pick'), comparisonCell(wins, usual)],
    }));
  const note = `A win is to beat act ${lastAct}; the dashed line is all runs. Longer runs pick more, which flatters every card.`;
  return chart(title, note, ['Picked when offered', 'Won, of runs that picked it'], rows);
}

/** One page that needs no script and no other file. */
export function reportOf(sample: Sample): string {
  const isTechnique = (card: string): boolean => sample.content.cards.has(card);
  const lantern = cards(sample, 'The lantern’s cards', (card) => !isTechnique(card));
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Lanternfall bot report</title>${STYLE}</head>
<body><h1>Lanternfall bot report</h1><p>${sample.facts.join(' · ')}. These are a bot’s figures, not a person’s.</p>
<main><div>${winRates(sample)}${lengths(sample)}${lantern}</div>
<div>${deaths(sample)}${cards(sample, 'Techniques', isTechnique)}</div></main></body></html>
`.text;
}
