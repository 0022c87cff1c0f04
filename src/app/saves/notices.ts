import { Channel } from '../channel.ts';

/** What a player must be told about saving. Each has a line in the language table. */
export const NOTICES = [
  'notSaving',
  'stale',
  'newer',
  'fellBack',
  'unreadable',
  'rewound',
  'parked',
  'setAside',
  'restorable',
  'imported',
  'runIsOn',
  'modsFailed',
  'modsResting',
] as const;
export type Notice = (typeof NOTICES)[number];

/** Each is given once a visit, and stays until it is dismissed. */
export class Notices {
  readonly changes = new Channel();
  private readonly isShown = new Map<Notice, boolean>();

  get shown(): Notice[] {
    return NOTICES.filter((notice) => this.isShown.get(notice));
  }

  wasGiven(notice: Notice): boolean {
    return this.isShown.has(notice);
  }

  give(notice: Notice): void {
    if (!this.isShown.has(notice)) this.isShown.set(notice, true);
    this.changes.tell();
  }

  dismiss(notice: Notice): void {
    this.isShown.set(notice, false);
    this.changes.tell();
  }
}
