import { parse } from 'postcss';
import parseValue from 'postcss-value-parser';
import { TOO_NEW } from './support.ts';

/** MDN files some functions under the type that they give, such as `css.types.color.color-mix`. */
const TYPES = [...TOO_NEW.keys()].filter((path) =>
  /^css\.types\.((color|gradient|image|basic-shape)\.)?[\w-]+$/.test(path),
);

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name);
}

function featuresOfValue(property: string, value: string): string[] {
  // MDN lists the keywords of these shorthands under their longhands.
  const longhand = property.replace(/^place-/, 'align-');
  const features: string[] = [];
  parseValue(value).walk(({ type, value: word }) => {
    if (type === 'function') features.push(...TYPES.filter((path) => path.endsWith(`.${word}`)));
    if (type !== 'word') return;
    const length = parseValue.unit(word);
    features.push(length ? `css.types.length.${length.unit}` : `css.properties.${longhand}.${word}`);
  });
  return features;
}

/** The properties, keywords, units, functions, selectors, at-rules and media features of a sheet, by MDN's paths. */
export function featuresOfStyles(css: string): string[] {
  const features: string[] = [];
  parse(css).walk((node) => {
    if (node.type === 'decl') features.push(`css.properties.${node.prop}`, ...featuresOfValue(node.prop, node.value));
    if (node.type === 'rule')
      features.push(...namesIn(node.selector, /:([\w-]+)/g).map((name) => `css.selectors.${name}`));
    if (node.type !== 'atrule') return;
    const path = `css.at-rules.${node.name}`;
    features.push(path, ...namesIn(node.params, /\(([\w-]+)/g).map((name) => `${path}.${name}`));
    if (node.params.includes('style(')) features.push(`${path}.style_queries_for_custom_properties`);
  });
  return features;
}
