/** Asks the browser not to clear the saves when it is short of space. It may refuse, and then they are as before. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
