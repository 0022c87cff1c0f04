import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../../src/platform/browsers.ts';

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const { safari, chrome, firefox } = OLDEST_BROWSERS;
const TARGETS = { safari, safari_ios: safari, chrome, chrome_android: chrome, firefox, firefox_android: firefox };

function isAtMost(version: unknown, oldest: string): boolean {
  return typeof version === 'string' && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
}

function lacking(feature: Identifier, takesPrefix: boolean): string[] {
  return Object.entries(TARGETS).flatMap(([browser, oldest]) => {
    const works = (way: SimpleSupportStatement): boolean =>
      isAtMost(way.version_added, oldest) &&
      !isAtMost(way.version_removed, oldest) &&
      !way.flags &&
      !way.alternative_name &&
      (takesPrefix || !way.prefix);
    const ways = feature.__compat?.support[browser as keyof typeof TARGETS];
    return !ways || [ways].flat().some(works) ? [] : `${browser} ${oldest}`;
  });
}

function* walk(path: string, feature: Identifier, takesPrefix: boolean): Generator<[string, string[]]> {
  const browsers = lacking(feature, takesPrefix);
  if (browsers.length > 0) yield [path, browsers];
  for (const name of Object.keys(feature)) {
    if (name !== '__compat') yield* walk(`${path}.${name}`, feature[name] as Identifier, takesPrefix);
  }
}

/** Each feature that one of the oldest browsers lacks, by its path in MDN's data, with those that lack it. */
export const TOO_NEW = new Map([
  ...walk('api', data.api, false),
  ...walk('javascript.builtins', data.javascript.builtins as Identifier, false),
  // The build adds the prefixes that CSS needs.
  ...walk('css', data.css, true),
]);

/** The scripts' features among them, as a global's name and perhaps a member's. */
export const TOO_NEW_APIS = [...TOO_NEW.keys()].flatMap((path) => {
  const [, owner, member] = /^(?:api|javascript\.builtins)\.(\w+)(?:\.([a-zA-Z0-9]+)(?:_static)?)?$/.exec(path) ?? [];
  return owner ? { path, owner, member } : [];
});
