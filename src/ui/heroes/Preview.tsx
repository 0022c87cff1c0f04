import type { ComponentChildren } from 'preact';
import type { Lineage } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Heading } from '../parts/Panel.tsx';
import { HeroPortrait } from './HeroPortrait.tsx';

const BACKDROP = ['halls', 'peaks', 'sky'].map((layer) => `url(${pictureUrl(`wilds/backdrop/${layer}`)})`).join();

interface PreviewProps {
  lineage: Lineage;
  name?: string;
  /** What goes beneath the picture. */
  children: ComponentChildren;
}

/** The hero being made, standing in the night with the class's own gear. */
export function Preview({ lineage, name = '', children }: PreviewProps) {
  const { t, game } = useUi();
  const equipment = game.content.classes.get(lineage.class).hero?.equipment ?? {};
  const calling = t('creation.calling', { race: t(`race.${lineage.race}`), class: t(`class.${lineage.class}`) });
  return (
    <div class="column creation-side">
      <Heading>{t('creation.heading')}</Heading>
      <figure class="creation-stage" style={{ backgroundImage: BACKDROP }}>
        <HeroPortrait key={`${calling}${lineage.gender}`} hero={{ ...lineage, equipment }} />
        <figcaption>
          <bdi class="one-line">{name.trim()}</bdi>
          {calling}
        </figcaption>
      </figure>
      {children}
    </div>
  );
}
