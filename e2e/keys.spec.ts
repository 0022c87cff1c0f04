import { expect, test } from './support/test.ts';

test("keys are remapped and kept, with conflicts shown, in the player's own letters", { tag: '@long' }, async ({
  page,
  player,
}) => {
  const { keyboard } = page;
  async function openControls(): Promise<void> {
    await player.button('Settings').click();
    await page.getByRole('tab', { name: 'Controls' }).click();
  }
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyA: 'q', KeyQ: 'a', KeyW: 'z', Semicolon: 'm', KeyM: ',' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
  });
  await player.open('');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('QDRun');
  await openControls();
  await player.button('Map, key: ,').click();
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Map' })).toContainText('Menus and duels need that one.');
  await keyboard.press('KeyF');
  await expect(page.getByRole('row', { name: /^Interact/ })).toContainText('F is also set for: Map');
  await keyboard.press('Enter');
  await keyboard.press('Semicolon');
  await expect(page.getByText('is also set for')).toHaveCount(0);
  await player.button('Run right, key: D').click();
  await keyboard.press('KeyL');

  await player.open('scenario=explored');
  await expect(player.button('Map')).toHaveText('M');
  const start = await player.hero();
  await keyboard.down('KeyD');
  await player.pass(200);
  expect((await player.hero()).x).toBe(start.x);

  // As a Korean input method sends it: the key is only "Process", and the code is still the physical one.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'KeyL',
    key: 'Process',
    windowsVirtualKeyCode: 229,
  });
  await player.pass(200);
  expect((await player.hero()).x).toBeGreaterThan(start.x);
  await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyL', key: 'ㅣ' });
  await keyboard.press('Semicolon');
  await expect(page.getByRole('dialog', { name: 'Map' })).toBeVisible();

  for (const key of ['Semicolon', 'Escape']) await keyboard.press(key);
  await openControls();
  await player.button('Reset all').click();
  await page.getByRole('dialog', { name: 'Reset the controls?' }).getByRole('button', { name: 'Reset all' }).click();
  await expect(player.button('Run right, key: D')).toBeVisible();
});
