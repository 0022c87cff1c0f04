import './statList.css';
import { Icon } from './Icon.tsx';

export interface Stat {
  name: string;
  value: string;
  icon?: string;
  /** A few words on what it means. */
  help?: string;
}

/** A few numbers side by side, each under its name. */
export function StatList({ stats }: { stats: readonly Stat[] }) {
  return (
    <dl class="stat-list">
      {stats.map(({ name, value, icon, help }) => (
        <div key={name}>
          <dt class="small-print">{name}</dt>
          <dd>
            {icon && <Icon name={icon} />} {value}
            {help && <small class="small-print">{help}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
