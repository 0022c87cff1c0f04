/** The files of the Korean fonts, served by tools/vite/koreanFonts.ts. */
declare module 'virtual:korean-fonts' {
  const slices: import('./ui/fontFaces.ts').KoreanSlices;
  export default slices;
}
