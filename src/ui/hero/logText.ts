import type { LogEntry } from '../../app/view/combatLog.ts';
import type { Language } from '../../platform/language.ts';
import { modifier } from '../../rules/attributes.ts';
import { D20 } from '../../rules/dice.ts';
import { heroOf, type Seen } from '../../systems/queries/index.ts';
import { damageText } from '../items/itemText.ts';

export interface LogLine {
  who: string;
  dice: string;
  outcome: string;
  tone: 'good' | 'bad' | 'plain';
}

/** The faces behind an exploding total: every die but the last was a 20. */
export function facesOf(total: number): number[] {
  const explosions = Math.ceil(total / D20) - 1;
  return [...Array.from({ length: explosions }, () => D20), total - explosions * D20];
}

function rollLine(language: Language, { content }: Seen, entry: LogEntry & { type: 'attackRolled' }): LogLine {
  const { t } = language;
  const { roll, bonus, guard, hit, damage } = entry;
  const monster = entry.monster ? t(`monster.${entry.monster}`) : t('log.someMonster');
  const faces = facesOf(roll).map((face, index, all) => (index < all.length - 1 ? t('log.exploded', { face }) : face));
  const sum = damageText(language, [t('log.d20', { faces: faces.join(' ') })], bonus);
  const dice = t('log.roll', { sum, total: roll + bonus, guard });
  if (entry.by === 'hero') {
    const outcome = hit ? t('log.hit', { damage }) : t('log.miss');
    return { who: t('log.youAttack', { monster }), dice, outcome, tone: hit ? 'good' : 'plain' };
  }
  const who = t('log.attacksYou', { monster });
  if (!hit) return { who, dice, outcome: t('log.parried'), tone: 'plain' };
  const life = entry.monster && (content.monsters.get(entry.monster).quarters ? 'quarters' : 'spirit');
  return { who, dice, outcome: t(`log.hurt.${life ?? 'unknown'}`, { count: damage }), tone: 'bad' };
}

export function logLine(language: Language, seen: Seen, entry: LogEntry): LogLine {
  const { t } = language;
  if (entry.type === 'attackRolled') return rollLine(language, seen, entry);
  const hero = heroOf(seen);
  const sides = seen.content.classes.get(hero.class).hero?.hitDie ?? 0;
  if (entry.type === 'levelGained') {
    const hitDie = t('log.hitDie', { sides, roll: entry.roll, least: sides / 2, con: modifier(hero.attributes.con) });
    const outcome = t('log.spirit', { value: entry.hp });
    return { who: t('log.level', { level: entry.level }), dice: hitDie, outcome, tone: 'good' };
  }
  const dice = entry.levels > 0 ? t('log.levelLost', { hp: entry.hp }) : '';
  return { who: t('log.died'), dice, outcome: t('log.xpLost', { xp: entry.xp }), tone: 'bad' };
}
