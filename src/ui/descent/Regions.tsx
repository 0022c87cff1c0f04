import './route.css';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

/** Of a region's backdrop, front to back. */
const LAYERS = ['halls', 'peaks', 'sky'];

interface RegionsProps {
  regions: readonly string[];
  chosen: string;
  first?: boolean;
  onChoose(region: string): void;
}

export function vistaOf(region: string): string {
  return LAYERS.map((layer) => `url(${pictureUrl(`${region}/backdrop/${layer}`)})`).join();
}

/** An act's regions, each with its picture and its way of moving. */
export function Regions({ regions, chosen, first, onChoose }: RegionsProps) {
  const { t, language } = useUi();
  return (
    <Choice name={t('route.regions')} class="regions" options={regions} {...{ chosen, first, onChoose }}>
      {(region) => (
        <>
          <span class="region-vista" style={{ backgroundImage: vistaOf(region) }} />
          <span class="region-words">
            {t(`region.${region}`)} {language.has(`regionWay.${region}`) && <small>{t(`regionWay.${region}`)}</small>}
          </span>
        </>
      )}
    </Choice>
  );
}
