/** Prints the loudness and peaks of the music and effects, and draws their spectrograms. Names pick some of them. */
import { mkdir } from 'node:fs/promises';
import { argv } from 'node:process';
import { perform } from './music/perform.ts';
import { readPieces } from './music/pieces.ts';
import { RECIPES } from './recipes/index.ts';
import { renderRecipe } from './recipes/recipe.ts';
import { drawSheet } from './spectrogram.ts';
import { averageLoudness, decibelsOf, loudestMoment, onPhone } from './synth/loudness.ts';
import { amplify, mix, peakOf, type Signal, secondsOf } from './synth/signal.ts';

const FOLDER = 'shots/sound';
const EFFECTS_PER_SHEET = 80;

const asked = argv.slice(2);
const pieces = readPieces();
const unknown = asked.find((name) => !(name in pieces || name in RECIPES || name === 'music' || name === 'effects'));
if (unknown) {
  console.error(`"${unknown}" is not a piece, an effect, "music" or "effects".`);
  process.exit(1);
}

function chosen<Value>(group: string, table: Record<string, Value>): [string, Value][] {
  return Object.entries(table).filter(([name]) => asked.length === 0 || asked.includes(name) || asked.includes(group));
}

const figures: Record<string, Record<string, number>> = {};
function measure(name: string, signal: Signal): void {
  const measured = {
    seconds: secondsOf(signal),
    average: averageLoudness(signal),
    loudest: loudestMoment(signal),
    'on a phone': loudestMoment(onPhone(signal)),
    peak: decibelsOf(peakOf(signal)),
  };
  figures[name] = Object.fromEntries(Object.entries(measured).map(([key, value]) => [key, Number(value.toFixed(1))]));
}

await mkdir(FOLDER, { recursive: true });
for (const [name, piece] of chosen('music', pieces)) {
  const panels = Object.entries(perform(piece)).map(([layer, ears]) => ({
    name: `${name} ${layer}`,
    signal: amplify(mix(...ears), 0.5),
  }));
  for (const panel of panels) measure(panel.name, panel.signal);
  await drawSheet(`${FOLDER}/${name}.png`, panels, { columns: 1, width: 1900, height: 380, window: 4096 });
}

const effects = chosen('effects', RECIPES).map(([name, recipe]) => ({ name, signal: renderRecipe(recipe) }));
for (const { name, signal } of effects) measure(name, signal);
for (let sheet = 0; sheet * EFFECTS_PER_SHEET < effects.length; sheet++) {
  const panels = effects.slice(sheet * EFFECTS_PER_SHEET, (sheet + 1) * EFFECTS_PER_SHEET);
  await drawSheet(`${FOLDER}/effects-${sheet + 1}.png`, panels, { columns: 10, width: 180, height: 130, window: 1024 });
}
console.table(figures);
console.log(`Levels are in decibels. The spectrograms are in ${FOLDER}/.`);
