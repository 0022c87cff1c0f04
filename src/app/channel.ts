/** One kind of news, and those who listen for it. */
export class Channel<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Returns the way to stop listening. */
  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
