/** Chromium's offer to install the page as an app. Other browsers keep theirs in their own menus. */
interface Offer extends Event {
  prompt(): Promise<unknown>;
}

let offer: Offer | null = null;

export const installation = {
  /** Keeps the offer for the settings, so that no banner covers the game. */
  listen(): void {
    window.addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      offer = event as Offer;
    });
  },
  get isOffered(): boolean {
    return offer !== null;
  },
  /** An offer can be used once. */
  ask(): void {
    offer?.prompt().catch(() => {});
    offer = null;
  },
};
