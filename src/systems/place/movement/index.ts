export {
  bounceHero,
  createAvatar,
  forgetPresses,
  heroBox,
  heroHurtBox,
  heroMiddle,
  moveHero,
  movementOf,
  steer,
  turnIfStill,
} from './avatar.ts';
export { followHero, isInView, snapCamera, viewOf } from './camera.ts';
export { launchSpeed, stepRunner, travel } from './runner.ts';
