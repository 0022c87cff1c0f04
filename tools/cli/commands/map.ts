import type { Command } from 'commander';
import { actNumbered, type RoomTemplate, TILES } from '../../../src/content/index.ts';
import { generateMap, isTraversable } from '../../../src/systems/index.ts';
import { contentFor } from '../../data/index.ts';
import { drawMap } from '../drawMap.ts';
import { type CommonOptions, nthSeed, requireAtMost, seedText, UsageError, wholeNumber } from '../options.ts';
import { inSteps, print, printJson, printTable } from '../output.ts';

interface MapOptions extends CommonOptions {
  seed: string;
  act: number;
  region?: string;
  count: number;
  tiles?: boolean;
}

const DEVICES = ['crumble', 'lantern', 'roof', 'updraft', 'stalk', 'pivot'] as const;
const LEGEND = Object.entries(TILES)
  .map(([name, mark]) => `${mark} ${name}`)
  .join('   ');

function devicesIn({ rows }: RoomTemplate): string {
  return DEVICES.filter((device) => rows.some((row) => row.includes(TILES[device])))
    .map((device) => `${TILES[device]} ${device}`)
    .join(', ');
}

async function showMaps({ seed: firstSeed, act, region, count, tiles, json, ...source }: MapOptions): Promise<void> {
  const content = contentFor(source);
  requireAtMost('--act', 'act', act, content.acts.size);
  const actDef = actNumbered(content, act);
  if (region !== undefined && !actDef.regions.includes(region)) {
    throw new UsageError('--region', `the regions of act ${act} are ${actDef.regions.join(', ')}`);
  }
  const proved = new Set<string>();
  await inSteps('Map', count, (position) => {
    const seed = nthSeed(firstSeed, position);
    const map = generateMap(content, seed, actDef, region);
    const traversable = isTraversable(content, map, proved);
    const rooms = map.rooms.map(({ id, kind, template, doors }) => ({
      id,
      kind,
      template,
      doors: doors.map(({ to }) => to),
    }));
    if (json) return printJson({ seed, act, region: map.region, rooms, traversable, tiles: tiles && map.rows });
    if (position > 1) print('');
    print(`Seed ${JSON.stringify(seed)}, act ${act}: ${traversable ? 'traversable' : 'NOT traversable'}\n`);
    print(`${tiles ? [...map.rows, '', LEGEND].join('\n') : drawMap(map)}\n`);
    printTable(
      rooms.map((room) => ({
        ...room,
        doors: room.doors.join(' '),
        ...(tiles && { devices: devicesIn(content.rooms.get(room.template)) }),
      })),
    );
  });
}

export function addMap(program: Command): void {
  program
    .command('map')
    .description("draw a seed's maps")
    .requiredOption('--seed <S>', 'any text', seedText)
    .option('--act <A>', 'the act, from 1', wholeNumber(1), 1)
    .option('--region <ID>', "one of the act's regions (default: the one that the seed picks)")
    .option('--count <N>', 'draw this many, from the seeds S, S-2, S-3 …', wholeNumber(1), 1)
    .option('--tiles', 'draw every tile instead of the plan')
    .action((_, command: Command) => showMaps(command.optsWithGlobals()));
}
