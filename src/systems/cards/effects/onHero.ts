import { isFighting } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { afflict, healQuarters, healSpirit, statsNow } from '../../home/hero/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { monsterMiddle, woundMonster } from '../../realtime/combat/index.ts';
import { gainHearts, roomForHearts } from '../../run/growth/index.ts';
import { emit } from '../../sim.ts';
import type { EffectKinds } from './cast.ts';

type Kinds =
  'heal' | 'healPercent' | 'loseSpirit' | 'quarters' | 'loseQuarters' | 'hearts' | 'shield' | 'debuff' | 'blast';

/** What acts on the hero's two lives, or bursts from the hero. A price never takes the last of either life. */
export const ON_HERO: EffectKinds<Kinds> = {
  heal: { apply: (play, { amount }) => healSpirit(play, amount) },
  healPercent: { apply: (play, { amount }) => healSpirit(play, Math.ceil((statsNow(play).maxSpirit * amount) / 100)) },
  loseSpirit: {
    apply(play, { amount }) {
      const spirit = Math.min(amount, play.hero.spirit - 1);
      play.hero.spirit -= spirit;
      emit(play, 'lifePaid', { spirit, quarters: 0 });
    },
    refusal: ({ hero }, { amount }) => hero.spirit <= amount && 'tooWeak',
  },
  quarters: { apply: (play, { amount }) => healQuarters(play, amount) },
  loseQuarters: {
    apply(play, { amount }) {
      const quarters = Math.min(amount, play.run.quarters - 1);
      play.run.quarters -= quarters;
      emit(play, 'lifePaid', { spirit: 0, quarters });
    },
    refusal: ({ run }, { amount }) => run.quarters <= amount && 'tooWeak',
  },
  hearts: {
    apply: (play, { amount }) => gainHearts(play, amount),
    refusal: (play) => roomForHearts(play) <= 0 && 'heartsFull',
  },
  shield: {
    apply(play, { amount }) {
      const shields = Math.min(play.content.rules.combat.maxShields, play.run.shields + amount);
      if (shields > play.run.shields) emit(play, 'shieldGained', {});
      play.run.shields = shields;
    },
  },
  debuff: { apply: (play, { debuff }) => afflict(play, debuff) },
  blast: {
    apply(play, { amount, radius }, { source }) {
      const from = heroMiddle(play);
      emit(play, 'blasted', { ...from, source, radius: radius ? px(radius) : null });
      for (const monster of play.place.monsters.filter(isFighting)) {
        if (radius && distance(from, monsterMiddle(monster)) > px(radius)) continue;
        woundMonster(play, monster, { damage: amount, by: source, pastShield: true });
      }
    },
  },
};
