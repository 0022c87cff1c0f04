import './overlay.css';
import { useControls, useUi, useWatch } from '../context.ts';
import { messageText } from './messageText.ts';
import { useRipePair } from './useRipePair.ts';

export function Message() {
  const ui = useUi();
  const interactKey = useControls().prompt('interact');
  // A duel's heading has the top of the screen, so only a refusal is said there.
  // The line is not read under a menu, so what is waiting to be said still waits.
  const event = useWatch((game) =>
    game.screen === 'play' || (game.screen === 'duel' && game.message?.type === 'commandRefused') ? game.message : null,
  );
  const ripe = useRipePair(useWatch((game) => game.isAfoot) && !event);
  return (
    <div class="message" role="status" aria-live="polite">
      {event && (
        <p key={event.t} class={event.type}>
          {messageText(ui, ui.game.content, event, interactKey, ui.game.world.run?.route)}
        </p>
      )}
      {ripe && <p class="ripe">{ui.t('message.readyToAwaken', { card: ui.t(`card.${ripe}`) })}</p>}
    </div>
  );
}
