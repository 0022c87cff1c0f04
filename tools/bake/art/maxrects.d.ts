// Plain Node finds no exports in the package's main file, so its ES module is imported by path.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export * from 'maxrects-packer';
}
