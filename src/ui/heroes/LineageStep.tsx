import { GENDERS } from '../../content/index.ts';
import type { Lineage } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { ClassFacts } from './ClassFacts.tsx';
import { HeroPortrait } from './HeroPortrait.tsx';
import { Preview } from './Preview.tsx';

interface LineageStepProps {
  lineage: Lineage;
  onChange(lineage: Lineage): void;
  onNext(): void;
  onCancel(): void;
}

export function LineageStep({ lineage, onChange, onNext, onCancel }: LineageStepProps) {
  const { t, game } = useUi();
  const { classes, races } = game.content;
  return (
    <>
      <Preview lineage={lineage}>
        <Choice
          name={t('creation.gender.name')}
          options={GENDERS}
          chosen={lineage.gender}
          onChoose={(gender) => onChange({ ...lineage, gender })}
        >
          {(gender) => t(`creation.gender.${gender}`)}
        </Choice>
      </Preview>
      <div class="column creation-main">
        <Choice
          name={t('creation.class')}
          class="classes"
          first
          options={classes.ids().filter((id) => classes.get(id).hero)}
          chosen={lineage.class}
          onChoose={(id) => onChange({ ...lineage, class: id })}
        >
          {(id) => (
            <>
              <HeroPortrait hero={{ ...lineage, class: id, equipment: classes.get(id).hero?.equipment ?? {} }} />
              <small>{t(`class.${id}`)}</small>
            </>
          )}
        </Choice>
        <ClassFacts lineage={lineage} />
        <Choice
          name={t('creation.race')}
          options={races.ids()}
          chosen={lineage.race}
          onChoose={(race) => onChange({ ...lineage, race })}
        >
          {(race) => (
            <>
              {t(`race.${race}`)} <small>{t('creation.raceBonus', { spirit: races.get(race).hpBonus })}</small>
            </>
          )}
        </Choice>
        <div class="row">
          <Button onPress={onCancel}>{t('common.cancel')}</Button>
          <Button tone="primary" onPress={onNext}>
            {game.world.home.draft ? t('creation.toDice') : t('creation.roll')}
          </Button>
        </div>
      </div>
    </>
  );
}
