import { expect, test } from 'vitest';
import { content, scenario } from '../../../../tools/testing/index.ts';
import { movementOf } from '../../place/movement/index.ts';
import { playOf, watched } from '../../sim.ts';
import { loadoutOf } from './perks.ts';

test('the kept perks follow every change to the class, the passives and the relics', () => {
  const play = playOf(scenario('hall').sim);
  const { build } = play.run;
  const playable = content.classes.entries().filter(([, { hero }]) => hero);
  const changes = [
    ...content.passives
      .ids()
      .flatMap((id) => [
        () => build.passives.splice(0, 1, { id, level: 1 }),
        () => Object.assign(build.passives[0], { level: 2 }),
      ]),
    ...content.relics.ids().map((id) => () => build.relics.splice(0, 1, id)),
    ...playable.map(
      ([id]) =>
        () =>
          Object.assign(play.hero, { class: id }),
    ),
    () => build.passives.pop(),
    () => build.relics.pop(),
  ];
  for (const change of changes) {
    change();
    const afresh = playOf(watched({ content: play.content, world: play.world }));
    expect([loadoutOf(play).total, movementOf(play)]).toEqual([loadoutOf(afresh).total, movementOf(afresh)]);
  }
});
