import { AtRule, type Declaration, type Plugin } from 'postcss';
import parseValue from 'postcss-value-parser';

const VIEWPORT_UNIT = /^[dsl]?(v[wh])$/;
const SIZE_FEATURE = /width|height|orientation|aspect-ratio/;

function mapValue(declaration: Declaration): void {
  // These are where the real units are read.
  if (declaration.prop === '--vw' || declaration.prop === '--vh') return;
  const value = parseValue(declaration.value).walk((node) => {
    if (node.type !== 'word') return node.value !== 'url';
    const length = parseValue.unit(node.value);
    const axis = length && VIEWPORT_UNIT.exec(length.unit)?.[1];
    if (length && axis) node.value = `calc(${length.number} * var(--${axis}))`;
    if (declaration.prop === 'touch-action' && /^pan-[xy]$/.test(node.value)) node.value = `var(--${node.value})`;
    return true;
  });
  declaration.value = String(value);
}

function mapQuery(media: AtRule): void {
  if (!SIZE_FEATURE.test(media.params)) return;
  const choices = media.params.split(/\s*,\s*/).map((choice) => choice.split(/\s+and\s+/));
  const others = choices.flat().filter((part) => !SIZE_FEATURE.test(part));
  if (others.length > 0 && choices.length > 1) throw media.error('Give queries of size a list of their own');
  media.walkRules(/^(:root|html|body)(\[.*\])?$/, (rule) => {
    throw rule.error("A query of size asks about <body>, so it can style only what is inside. Use '#ui'");
  });
  const sizes = choices.map((parts) => `(${parts.filter((part) => SIZE_FEATURE.test(part)).join(' and ')})`);
  const container = new AtRule({ name: 'container', params: `page ${sizes.join(' or ')}`, source: media.source });
  container.append(media.nodes);
  if (others.length === 0) media.replaceWith(container);
  else media.assign({ params: others.join(' and ') }).append(container);
}

/**
 * The page may be drawn a quarter turned, and the window's width is then its height. This makes viewport units, queries
 * of size and `touch-action` follow the page, so that style sheets are written as usual. `page.css` has the other half.
 */
export function turnable(): Plugin {
  return {
    postcssPlugin: 'lanternfall:turnable',
    OnceExit(sheet) {
      sheet.walkDecls(mapValue);
      sheet.walkAtRules('media', mapQuery);
    },
  };
}
