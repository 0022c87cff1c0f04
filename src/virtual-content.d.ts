/** Served by tools/vite/content.ts. */
declare module 'virtual:content' {
  const served: import('./platform/content.ts').ServedContent;
  export default served;
}
