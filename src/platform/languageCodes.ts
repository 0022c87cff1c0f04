// `boot.ts` runs this in browsers that are too old, so it keeps to the APIs of ES2015 or does without.

export const DEFAULT_LANGUAGE = 'en';
/** Accented English, a third longer, for trying layouts. A build makes it, and Settings does not offer it. */
export const PSEUDO_LANGUAGE = 'en-XA';
/** The setting that leaves the language to the browser. */
export const AUTOMATIC = 'auto';

type Parts = Pick<Intl.Locale, 'language' | 'script' | 'region'>;

/** With its likely script and region: `zh-TW` is `zh-Hant-TW`. A faulty tag, or an old browser, gives only the language. */
function partsOf(tag: string): Parts {
  try {
    return new Intl.Locale(tag.replace(/_/g, '-')).maximize();
  } catch {
    return { language: tag.toLowerCase().replace(/-.*/, '') };
  }
}

/** Intl does not tell which regions share a form: the Americas' Spanish, and Portugal's Portuguese outside Brazil. */
function widerRegionOf({ language, region }: Parts): string | undefined {
  if (language === 'es') return /^(ES|GQ|EA|IC)$/.test(region ?? '') ? 'ES' : '419';
  return language === 'pt' ? 'PT' : region;
}

function nearest(tag: string, codes: readonly string[]): string | undefined {
  const wish = partsOf(tag);
  const legible = codes.filter((code) => {
    const { language, script } = partsOf(code);
    return language === wish.language && script === wish.script;
  });
  const of = (region?: string): string | undefined => legible.find((code) => partsOf(code).region === region);
  return (
    legible.find((code) => code === tag) ??
    of(wish.region) ??
    of(widerRegionOf(wish)) ??
    legible.find((code) => !/-([A-Z]{2}|\d{3})$/.test(code)) ??
    legible[0]
  );
}

/** The nearest of `codes` to the first wish that has one in its language and script. */
export function matchLanguage(wishes: readonly unknown[], codes: readonly string[]): string | undefined {
  const tags = wishes.filter((wish): wish is string => typeof wish === 'string');
  // Browsers follow `zh-TW` with a bare `zh`, which is no wish for another script.
  const meant = tags.filter((tag, index) => !tags.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  return meant.map((tag) => nearest(tag, codes)).find(Boolean);
}
