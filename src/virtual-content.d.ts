/** The text of the files in data/, served by tools/vite/content.ts. */
declare module 'virtual:content' {
  const files: import('./content/index.ts').ContentFiles;
  export default files;
}
