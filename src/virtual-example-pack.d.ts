/** Served by tools/vite/examplePack.ts. */
declare module 'virtual:example-pack' {
  const url: string;
  export default url;
}
