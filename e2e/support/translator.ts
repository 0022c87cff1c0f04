import type { Page } from '@playwright/test';

/**
 * Translates the page into capitals in the way that Chrome's translator works: it joins neighbouring text nodes, swaps
 * each for two `<font>` elements, and follows later changes. Real translation needs the network.
 */
export function translatePage(page: Page): Promise<void> {
  return page.evaluate(() => {
    const isWords = (node: Node | null): node is Text => node instanceof Text && node.data !== '';
    function translate(): void {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) if (isWords(walker.currentNode)) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement?.closest('font, svg, [translate=no]') !== null) continue;
        while (isWords(text.nextSibling)) {
          text.data += text.nextSibling.data;
          text.nextSibling.remove();
        }
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(text.data.toUpperCase());
        outer.append(inner);
        text.before(outer);
        text.remove();
      }
    }
    // In a task of its own, as an answer from the network would be. The page's timers are stopped.
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = translate;
    const watched = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => port1.postMessage(null)).observe(document.body, watched);
    translate();
  });
}
