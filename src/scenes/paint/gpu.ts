const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

export function isSoftwareRenderer(name: string): boolean {
  return SOFTWARE_RENDERERS.test(name);
}

/** Without a graphics card, WebGL is emulated, and the plain canvas draws the same picture several times faster. */
export function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name: string = gl.getParameter(gl.RENDERER);
  // Chromium and Safari give the real name only through an extension, which Firefox warns about.
  const unmasking = name.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return !isSoftwareRenderer(unmasking ? gl.getParameter(unmasking.UNMASKED_RENDERER_WEBGL) : name);
}
