/** Full-width marks carry their own space. */
const SPACED_END = /[。！？、，：；」』）]$/;

/** For `reduce`: puts one sentence after another, as the language would. Empty ones are passed over. */
export function addSentence(text: string, next: string | false | 0 | null | undefined): string {
  if (!next) return text;
  return text === '' || SPACED_END.test(text) ? text + next : `${text} ${next}`;
}
