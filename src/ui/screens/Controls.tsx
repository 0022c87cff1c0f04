import { useTouch, useUi } from '../context.ts';

export const FIGHT_CONTROLS = ['move', 'jump', 'drop', 'use', 'bag', 'pause'];
export const DUEL_CONTROLS = ['play', 'target', 'endTurn', 'explain'];

/** What does what, for the device in the player's hands. */
export function Controls({ actions }: { actions: readonly string[] }) {
  const { t } = useUi();
  const device = useTouch() ? 'touch' : 'keys';
  return (
    <ul class="controls" aria-label={t('controls.heading')}>
      {actions.map((action) => (
        <li key={action}>
          <span>
            {t(`controls.${action}.${device}`)
              .split('|')
              .map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
          </span>
          {t(`controls.${action}.name`)}
        </li>
      ))}
    </ul>
  );
}
