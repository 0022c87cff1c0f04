import { render } from 'preact';
import type { Language } from '../../platform/language.ts';
import { coverPage } from '../coverPage.ts';
import { workByPad } from '../failurePad.ts';

/** Asked before any pack is loaded, so no pack can keep the player from answering. */
export function askAfterHang({ t }: Language): Promise<'on' | 'off'> {
  const cover = coverPage();
  return new Promise((answer) => {
    render(
      <div class="failure" role="alert">
        <h1>{t('mods.hang.heading')}</h1>
        <p>{t('mods.hang.advice')}</p>
        <div class="rescues">
          <button type="button" onClick={() => answer('on')}>
            {t('mods.hang.with')}
          </button>
          <button type="button" onClick={() => answer('off')}>
            {t('mods.hang.without')}
          </button>
        </div>
      </div>,
      cover,
    );
    const buttons = [...cover.querySelectorAll('button')];
    workByPad(buttons);
    buttons[0]?.focus();
  });
}
