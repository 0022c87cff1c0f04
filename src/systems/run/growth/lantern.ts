import { emit, type Play } from '../../sim.ts';

export function embersNeeded({ content, run }: Play): number {
  const { firstEmbers, moreEachTime } = content.rules.growth.lantern;
  return firstEmbers + moreEachTime * run.lantern.filled;
}

export function addEmbers(play: Play, amount: number): void {
  const { lantern } = play.run;
  lantern.embers += amount;
  while (lantern.embers >= embersNeeded(play)) {
    lantern.embers -= embersNeeded(play);
    lantern.filled += 1;
    emit(play, 'lanternFilled', {});
  }
}

/** All that the lantern has taken in this run. */
export function embersGathered({ content, run }: Play): number {
  const { firstEmbers, moreEachTime } = content.rules.growth.lantern;
  const { embers, filled } = run.lantern;
  return embers + firstEmbers * filled + (moreEachTime * filled * (filled - 1)) / 2;
}

/** Each time brings an offer. */
export function fillLantern(play: Play, times: number): void {
  for (let filled = 0; filled < times; filled++) addEmbers(play, embersNeeded(play));
}
