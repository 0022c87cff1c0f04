import { ART_URL } from '../../src/platform/art.ts';
import { AUDIO_URL } from '../../src/platform/audio/manifest.ts';
import { APP_ICONS_URL } from './app/icons.ts';
import { planAppIcons } from './app/index.ts';
import { planArt } from './art/index.ts';
import { planAudio } from './audio/index.ts';
import type { Plan } from './output.ts';

/** What is baked, and where each part lies under `public/`. */
export const PARTS = {
  art: { url: ART_URL, plan: planArt },
  audio: { url: AUDIO_URL, plan: planAudio },
  app: { url: APP_ICONS_URL, plan: planAppIcons },
} satisfies Record<string, { url: string; plan(): Promise<Plan> }>;
