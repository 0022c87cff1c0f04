import { testSweep } from '../../tools/testing/sweep.ts';

testSweep(1);
