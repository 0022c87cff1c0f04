export const WHITE = 0xffffff;
export const INK = 0x0b0c18;
export const PAPER = 0xf6efdc;
export const BRASS = 0xd9a441;
/** The hero, and what the hero does. */
export const GOLD = 0xffd27a;
export const LANTERN_LIGHT = 0xff9a48;
/** What hurts hearts, and what hurts Spirit. */
export const DANGER = 0xff3b47;
export const SPIRIT = 0xc07bff;
export const PALE_SPIRIT = 0xe6ccff;
/** Rewards. */
export const JADE = 0x5ff0b0;
export const COIN = 0xffd04a;
export const BLOCK = 0x9fd0ff;
/** Celadon: all that the echo does. */
export const ECHO = 0xb6f0e4;
/** What matters less: a miss, a caption. */
export const MUTED = 0xb4bfd9;
export const SLATE = 0x4a5a88;
/** A duel multiplies the room by this. */
export const DUEL_LIGHT = 0x5a6ca4;

function channelOf(colour: number, shift: number): number {
  return (colour >> shift) & 0xff;
}

function mixChannel(from: number, to: number, share: number, shift: number): number {
  return Math.round(channelOf(from, shift) + (channelOf(to, shift) - channelOf(from, shift)) * share) << shift;
}

function multiplyChannel(a: number, b: number, shift: number): number {
  return Math.round((channelOf(a, shift) * channelOf(b, shift)) / 0xff) << shift;
}

export function mixColours(from: number, to: number, share: number): number {
  return mixChannel(from, to, share, 16) | mixChannel(from, to, share, 8) | mixChannel(from, to, share, 0);
}

export function multiplyColours(a: number, b: number): number {
  if (a === WHITE || b === WHITE) return a & b;
  return multiplyChannel(a, b, 16) | multiplyChannel(a, b, 8) | multiplyChannel(a, b, 0);
}

export function grey(brightness: number): number {
  return Math.round(brightness * 0xff) * 0x010101;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
