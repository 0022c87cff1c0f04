import { testSweep } from '../../tools/testing/sweep.ts';

testSweep(101, 200);
