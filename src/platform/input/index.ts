export { type Action, InputFunnel } from './funnel.ts';
export { isShortcut, isTyping, listenToKeyboard } from './keyboard.ts';
export { onAttentionLost, suppressGestures, watchForTouch } from './page.ts';
export { moveStick, readStick, type Stick } from './stick.ts';
