import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../root.ts';

const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

test("git with Windows' settings checks out the line ends that lint wants", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'lanternfall-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...words) => execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd, stdio: 'pipe' });
  copyFileSync(join(ROOT, '.gitattributes'), join(cwd, '.gitattributes'));
  writeFileSync(join(cwd, 'code.ts'), 'a;\nb;\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  expect(readFileSync(join(cwd, 'out/code.ts'), 'utf8')).toBe('a;\nb;\n');
});

test('`engines` admits no Node that a package refuses', () => {
  const { node } = readJson('package.json').engines;
  const refusing = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(node, engines.node),
  );
  expect(refusing.map(([name, { engines }]) => `${name}: ${engines.node}`)).toEqual([]);
});
