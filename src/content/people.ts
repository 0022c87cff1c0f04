import type { Content } from './content.ts';

/** All who live in the village, or will once they are brought home. */
export function peopleOf({ village, wanderers }: Content): string[] {
  return [...village.people.map(({ id }) => id), ...wanderers.ids()];
}
