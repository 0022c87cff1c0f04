import { useTouch, useUi } from '../context.ts';

export const FIGHT_CONTROLS = ['move', 'jump', 'drop', 'use', 'map', 'bag', 'pause'];
export const DUEL_CONTROLS = ['play', 'target', 'potion', 'piles', 'endTurn', 'explain'];

/** What does what, for the device in the player's hands. */
export function Controls({ actions }: { actions: readonly string[] }) {
  const { t, game } = useUi();
  const device = useTouch() ? 'touch' : 'keys';
  const offered = actions.filter((action) => action !== 'map' || game.content.features.minimap.enabled);
  return (
    <ul class="controls" aria-label={t('controls.heading')}>
      {offered.map((action) => (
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
