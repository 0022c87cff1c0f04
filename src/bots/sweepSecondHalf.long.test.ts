import { testSweep } from '../../tools/testing/sweep.ts';

testSweep(106, 210);
