// A new pack is first read here, where it can be stopped if it takes for ever.
import { type Examination, examine } from './examine.ts';

self.onmessage = ({ data }: MessageEvent<Examination>) => self.postMessage(examine(data));
