import { type Box, numberIn, type Svg } from './svg.ts';

/** The blurred edge of the ink dip needs room below the feet. */
const DIP_ROOM = 40;

/** The silhouette, fattened and displaced so that it swells like a brush line. */
const OUTLINE = `
  <feGaussianBlur in="SourceAlpha" stdDeviation="1.4"/>
  <feComponentTransfer><feFuncA type="linear" slope="12" intercept="-.7"/></feComponentTransfer>
  <feOffset dx="-.3" dy=".5" result="even"/>
  <feTurbulence type="fractalNoise" baseFrequency=".07" seed="3" result="wobble"/>
  <feDisplacementMap in="even" in2="wobble" scale="3.6" xChannelSelector="R" yChannelSelector="G" result="fat"/>
  <feFlood flood-color="#0b0c18"/><feComposite in2="fat" operator="in" result="line"/>`;

/** Rough edges and a mottled wash, for scenery. */
const BRUSH = `
  <feTurbulence type="fractalNoise" baseFrequency=".045" numOctaves="2" result="wobble"/>
  <feDisplacementMap in="SourceGraphic" in2="wobble" scale="4.8" xChannelSelector="R" yChannelSelector="G" result="rough"/>
  <feTurbulence type="fractalNoise" baseFrequency=".018 .006" numOctaves="3" seed="5"/>
  <feColorMatrix values="0 0 0 0 .03 0 0 0 0 .06 0 0 0 0 .15 .9 0 0 0 -.4"/>
  <feComposite in2="rough" operator="atop"/>`;

export function area({ x, y, width, height }: Box): string {
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}

/** Colours the part of a shape that its shifted copy leaves bare. */
function edge(result: string, dx: number, dy: number, colour: string, opacity: number): string {
  return `
    <feOffset in="SourceAlpha" dx="${dx}" dy="${dy}" result="shifted"/>
    <feFlood flood-color="${colour}" flood-opacity="${opacity}"/><feComposite in2="SourceAlpha" operator="in"/>
    <feComposite in2="shifted" operator="out" result="${result}"/>`;
}

function dryBrush(strength: number): string {
  return `
    <feTurbulence type="fractalNoise" baseFrequency=".3 .035" numOctaves="2" seed="8"/>
    <feColorMatrix values="0 0 0 0 .06 0 0 0 0 .05 0 0 0 0 .16 ${strength} 0 0 0 ${-strength / 2}"/>
    <feComposite in2="SourceAlpha" operator="in" result="dry"/>`;
}

function dip(height: number, region: Box): string {
  const pool = { ...region, y: -height, height: height + DIP_ROOM };
  return `
    <feFlood flood-color="#10122a" flood-opacity="0.82" ${area(pool)}/>
    <feGaussianBlur stdDeviation="0.1 ${height * 0.4}" ${area(region)}/>
    <feComposite in2="SourceAlpha" operator="in" result="dip"/>`;
}

function merge(...layers: string[]): string {
  return `<feMerge>${layers.map((layer) => `<feMergeNode in="${layer}"/>`).join('')}</feMerge>`;
}

/** Without a region it covers only its own group and a margin, which is faster but loses a group as thin as a line. */
function filter(id: string, region: Box | null, steps: string[]): string {
  const covers = region
    ? `filterUnits="userSpaceOnUse" ${area(region)}`
    : 'x="-25%" y="-25%" width="150%" height="150%"';
  return `<filter id="${id}" ${covers} color-interpolation-filters="sRGB">${steps.join('')}</filter>`;
}

/** The house filters `ink`, `thin` and `brush`, fitted to one drawing. */
export function houseFilters({ attributes, viewBox }: Svg): string {
  const dipHeight = numberIn(attributes, 'data-dip', 0);
  const inkRegion = { ...viewBox, height: viewBox.height + (dipHeight > 0 ? DIP_ROOM : 0) };
  return [
    filter('ink', numberIn(attributes, 'data-tight', 0) ? null : inkRegion, [
      OUTLINE,
      edge('shade', 3.5, -4, '#1c1445', numberIn(attributes, 'data-shade', 0.36)),
      edge('rim', -0.9, 1.7, '#e4f4ff', 0.55),
      dryBrush(numberIn(attributes, 'data-dry', 1)),
      dipHeight > 0 ? dip(dipHeight, inkRegion) : '',
      merge('line', 'SourceGraphic', 'dry', ...(dipHeight > 0 ? ['dip'] : []), 'shade', 'rim'),
    ]),
    filter('thin', viewBox, [OUTLINE, merge('line', 'SourceGraphic')]),
    filter('brush', viewBox, [BRUSH]),
  ].join('');
}
