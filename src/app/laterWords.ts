import type { Strings } from '../content/index.ts';
import type { LiveLanguage } from '../platform/language.ts';
import { DEFAULT_LANGUAGE } from '../platform/languageCodes.ts';
import { Channel } from './channel.ts';

/** The tables that the first download lacks, fetched when they are first wanted. */
export class LaterWords {
  readonly arrivals = new Channel();
  private readonly asked = new Set<string>();
  private readonly arrived = new Set<string>();

  constructor(
    private readonly language: LiveLanguage,
    private readonly fetchTables: (code: string) => Promise<Strings[]>,
  ) {}

  /** English too, which stands in for what a language lacks. */
  private get codes(): string[] {
    return [this.language.code, DEFAULT_LANGUAGE];
  }

  get areHere(): boolean {
    return this.codes.every((code) => this.arrived.has(code));
  }

  fetch(): void {
    for (const code of this.codes) if (!this.asked.has(code)) void this.bring(code);
  }

  private async bring(code: string): Promise<void> {
    this.asked.add(code);
    this.language.add(code, await this.fetchTables(code));
    this.arrived.add(code);
    this.arrivals.tell();
  }
}
