import './overlay.css';
import { useTouch, useUi, useWatch } from '../context.ts';
import { messageText } from './messageText.ts';

export function Message() {
  const ui = useUi();
  const touch = useTouch();
  // A duel's heading has the top of the screen, so only a refusal is said there.
  const event = useWatch(({ message, screen }) =>
    screen === 'play' || (screen === 'duel' && message?.type === 'commandRefused') ? message : null,
  );
  return (
    <div class="message" role="status" aria-live="polite">
      {event && (
        <p key={event.t} class={event.type}>
          {messageText(ui, ui.game.content, event, touch)}
        </p>
      )}
    </div>
  );
}
