import type { Strings } from '../content/index.ts';
import type { LiveLanguage } from '../platform/language.ts';
import { DEFAULT_LANGUAGE } from '../platform/languageCodes.ts';
import { Channel } from './channel.ts';

/** The tables that the first download lacks, fetched when they are first wanted. */
export class LaterWords {
  readonly arrivals = new Channel();
  private readonly asked = new Map<string, Promise<void>>();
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
    for (const code of this.codes) void this.ask(code);
  }

  /** Once any have been wanted, a switch waits for this, so that an open menu does not go blank and lose the focus. */
  async prepare(code: string): Promise<void> {
    if (this.asked.size > 0) await this.ask(code);
  }

  private ask(code: string): Promise<void> {
    const coming = this.asked.get(code) ?? this.bring(code);
    this.asked.set(code, coming);
    return coming;
  }

  private async bring(code: string): Promise<void> {
    this.language.add(code, await this.fetchTables(code));
    this.arrived.add(code);
    this.arrivals.tell();
  }
}
