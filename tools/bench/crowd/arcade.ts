import Phaser from 'phaser';
import { VIEW } from '../../../src/rules/units.ts';
import { ROOMFUL } from './hall.ts';

const PROJECTILES = 200;
const STEPS_A_SECOND = 60;

function scatter({ physics }: Phaser.Scene, count: number, size: number, speed: number): Phaser.Physics.Arcade.Group {
  const dice = new Phaser.Math.RandomDataGenerator([`${count}`]);
  const group = physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
  for (let index = 0; index < count; index++) {
    const sprite: Phaser.Physics.Arcade.Sprite = group.create(dice.between(0, VIEW.w), dice.between(0, VIEW.h));
    sprite.setBodySize(size, size).setVelocity(dice.between(-speed, speed), dice.between(-speed, speed));
  }
  return group;
}

/** Bodies and projectiles that bounce about one screen, with no terrain, gravity, minds or drawing. */
export async function openArcade(): Promise<(seconds: number) => void> {
  const scene = await new Promise<Phaser.Scene>((created) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      width: VIEW.w,
      height: VIEW.h,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fps: STEPS_A_SECOND, fixedStep: false } },
      scene: {
        create(this: Phaser.Scene) {
          created(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  const { add, world } = scene.physics;
  let overlaps = 0;
  add.overlap(scatter(scene, ROOMFUL, 32, 100), scatter(scene, PROJECTILES, 12, 400), () => overlaps++);
  return (seconds) => {
    overlaps = 0;
    for (let step = 0; step < seconds * STEPS_A_SECOND; step++) {
      world.update(0, 1000 / STEPS_A_SECOND);
      world.postUpdate();
    }
    if (overlaps === 0) throw new Error('Arcade Physics found no overlaps');
  };
}
