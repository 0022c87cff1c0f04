/** A pack's drawings are read by the bake's own rules. These parts of it need nothing of Node. */
export { type Drawing, loadDrawing } from '../../../tools/bake/art/drawing.ts';
export { checkWholeActor, parseJoints } from '../../../tools/bake/art/rig.ts';
export { type Box, numberIn, parseSvg, type Svg, UNITS_PER_PX } from '../../../tools/bake/art/svg.ts';
