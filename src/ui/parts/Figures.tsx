import './figures.css';
import { Icon } from './Icon.tsx';

export interface Figure {
  name: string;
  value: string;
  icon?: string;
  /** A few words on what it means. */
  help?: string;
}

/** A few numbers side by side, each under its name. */
export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ name, value, icon, help }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {icon && <Icon name={icon} />} {value}
            {help && <small>{help}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
