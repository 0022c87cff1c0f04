import { suspension } from './suspension.ts';

/** What a browser answers on a connection that it has closed, or lost in the middle of a request. */
const LOST = ['InvalidStateError', 'UnknownError', 'AbortError'];

/**
 * A connection to a database that opens again when it is lost: iOS closes those of a tab in the background, often
 * without a word. Work that finds it closed is done once more, so it must be all or nothing.
 */
export class Connection<Database extends { close(): void }> {
  private opening: Promise<Database> | null = null;

  constructor(private readonly open: () => Promise<Database>) {}

  async use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    try {
      return await this.attempt(work);
    } catch (cause) {
      if (!isLost(cause)) throw cause;
      return this.attempt(work);
    }
  }

  private async attempt<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    if (suspension.ending) await suspension.ending;
    this.opening ??= this.open();
    const { opening } = this;
    let database: Database | undefined;
    try {
      database = await opening;
      return await work(database);
    } catch (cause) {
      if (this.opening === opening && (!database || isLost(cause))) {
        this.opening = null;
        database?.close();
      }
      throw cause;
    }
  }
}

function isLost(cause: unknown): boolean {
  return cause instanceof DOMException && LOST.includes(cause.name);
}
