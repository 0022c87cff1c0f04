import type { Locator } from '@playwright/test';

export type Way = 'left' | 'right' | 'up' | 'down';

/** Presses arrows toward a control until it has the focus. */
export async function steerFocus(control: Locator, press: (way: Way) => Promise<void>): Promise<void> {
  const tried = new Set<string>();
  for (;;) {
    const { from, ways } = await control.evaluate((goal) => {
      const [here, there] = [document.activeElement ?? goal, goal].map((each) => each.getBoundingClientRect());
      if (!here || !there || goal === document.activeElement) return { from: '', ways: [] };
      const across = {
        way: there.x < here.x ? 'left' : 'right',
        gap: Math.max(there.left - here.right, here.left - there.right),
      } as const;
      const along = {
        way: there.y < here.y ? 'up' : 'down',
        gap: Math.max(there.top - here.bottom, here.top - there.bottom),
      } as const;
      return {
        from: `${here.x},${here.y} to ${there.y}`,
        ways: (along.gap > -1 ? [along, across] : [across, along]).map(({ way }) => way),
      };
    });
    if (ways.length === 0) return;
    const way = [...ways, ...(['down', 'right', 'up', 'left'] as const)].find((each) => !tried.has(from + each));
    if (!way) throw new Error(`Arrows do not lead to ${control}`);
    tried.add(from + way);
    await press(way);
  }
}
