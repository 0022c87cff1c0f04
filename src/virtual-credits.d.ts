/** The game and each package in its build, from tools/vite/credits.ts. */
declare module 'virtual:credits' {
  const credits: readonly { name: string; version: string; licence: string }[];
  export default credits;
}
