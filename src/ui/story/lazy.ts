import { lazily } from '../parts/lazily.tsx';

export const StoryScene = lazily(async () => (await import('./StoryScene.tsx')).StoryScene);
export const LordsPage = lazily(async () => (await import('./LordsPage.tsx')).LordsPage);
