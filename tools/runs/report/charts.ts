/** Each chart is a table whose cells hold bars, so it reads without its styles and with a screen reader. */
import { type Rate, wholePercent } from '../statistics.ts';
import { type Html, html } from './html.ts';

export interface Row {
  label: string;
  cells: Html[];
}

function span(from: number, to: number): string {
  return `left:${(from * 100).toFixed(1)}%;width:${((to - from) * 100).toFixed(1)}%`;
}

function plot(marks: Html, figure: string | number, note: string): Html {
  return html`<td class="plot"><div>${marks}</div></td><td class="figure">${figure} <small>${note}</small></td>`;
}

function fractionOf({ count, of }: Rate): string {
  return `${count}/${of}`;
}

function whisker({ low, high }: Rate): Html {
  return html`<i class="whisker" style="${span(low, high)}"></i>`;
}

function bar(share: number, tone: string): Html {
  return html`<i class="bar ${tone}" style="${span(0, share)}"></i>`;
}

export function shareCell(rate: Rate, tone: string): Html {
  return plot(bar(rate.share, tone), wholePercent(rate.share), fractionOf(rate));
}

export function intervalCell(rate: Rate): Html {
  const note = `${fractionOf(rate)}, ${wholePercent(rate.low)} to ${wholePercent(rate.high)}`;
  return plot(html`${bar(rate.share, 'win')}${whisker(rate)}`, wholePercent(rate.share), note);
}

/** A dot with its interval, against a line at the rate of all the runs. */
export function comparisonCell(rate: Rate, usual: number): Html {
  const line = html`<i class="usual" style="${span(usual, usual)}"></i>`;
  if (rate.of === 0) return plot(line, wholePercent(rate.share), '');
  const dot = html`<i class="dot" style="${span(rate.share, rate.share)}"></i>`;
  return plot(html`${line}${whisker(rate)}${dot}`, wholePercent(rate.share), fractionOf(rate));
}

export function textCell(text: string): Html {
  return html`<td colspan="2">${text}</td>`;
}

export function chart(title: string, note: string, columns: readonly string[], rows: readonly Row[]): Html {
  const headings = columns.map((column) => html`<th scope="col" colspan="2">${column}</th>`);
  const lines = rows.map(({ label, cells }) => html`<tr><th scope="row">${label}</th>${cells}</tr>\n`);
  const table = html`<table><thead><tr><td></td>${headings}</tr></thead><tbody>\n${lines}</tbody></table>`;
  return html`<section><h2>${title}</h2><p>${note}</p>${rows.length > 0 ? table : html`<p>None.</p>`}</section>\n`;
}
