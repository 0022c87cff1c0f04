import { expect, test } from 'vitest';
import { isSoftwareRenderer } from './gpu.ts';

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)', true],
  ['llvmpipe (LLVM 15.0.6, 256 bits)', true],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', true],
  ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11)', false],
  ['Apple GPU', false],
])('%s is emulated: %s', (name, expected) => {
  expect(isSoftwareRenderer(name)).toBe(expected);
});
