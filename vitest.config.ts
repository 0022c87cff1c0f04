import { defineConfig } from 'vitest/config';
import { bySize } from './tools/testing/size.ts';

const LONG = '{src,tools}/**/*.long.test.ts';
/** These run briefly with the unit tests, and many times as long with the long ones. */
const FUZZ = 'tools/fuzz/*.fuzz.test.ts';
/** One of its cases costs more than a hundred of the others'. */
const CONTENT_FUZZ = 'tools/fuzz/changedContent.fuzz.test.ts';
/** What keeps no state in its modules and stubs no global. */
const SIMULATION = [
  'src/{rules,content,systems,bots,packs,scenes}/**/*.test.ts',
  'src/app/{saves/steps,view,replays,history,files}/*.test.ts',
  'src/app/*.test.ts',
  'src/app/saves/{checkWorld,openWorld,readable,migrations,open}.test.ts',
  'src/app/progress/{recovery,largeProfile,copiedText}.test.ts',
  'src/platform/audio/cues/*.test.ts',
  'src/ui/{cards,descent,hero,heroes,hints,items,map,screens,visits}/*.test.ts',
  'tools/{balance,data,fixtures,fuzz,replays,runs,testing}/**/*.test.ts',
  'tools/bake/audio/**/*.test.ts',
];

/** Vite's module runner reaches every import through a getter, which makes the simulation several times slower. */
const NATIVE = { experimental: { viteModuleRunner: false, nodeLoader: false }, execArgv: ['--import', 'tsx'] };

/** A time limit is only there to end a hang. */
function within(ms: number) {
  return { testTimeout: ms, hookTimeout: ms };
}

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    globalSetup: 'tools/cli/bundleForTests.ts',
    projects: [
      // The simulation keeps no state in its modules, so its files can share them.
      {
        test: {
          name: 'simulation',
          include: SIMULATION,
          exclude: [LONG],
          isolate: false,
          ...NATIVE,
          ...within(120_000),
        },
      },
      {
        test: {
          name: 'unit',
          include: ['{src,tools}/**/*.test.{ts,tsx}'],
          exclude: [LONG, ...SIMULATION],
          ...within(120_000),
        },
      },
      {
        test: {
          name: 'long-fuzz',
          include: [FUZZ],
          exclude: [CONTENT_FUZZ],
          env: { FUZZ_TIMES: '100' },
          ...within(3_600_000),
        },
      },
      {
        test: {
          name: 'long-fuzz-content',
          include: [CONTENT_FUZZ],
          env: { FUZZ_TIMES: bySize({ sample: '6', full: '100' }) },
          ...NATIVE,
          ...within(3_600_000),
        },
      },
      { test: { name: 'long', include: [LONG], ...NATIVE, ...within(3_600_000) } },
    ],
  },
});
