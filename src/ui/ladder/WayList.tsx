import { Icon, type IconName } from '../kit';
import styles from './ways.module.css';

export interface Way {
  name: string;
  detail: string;
  href: string;
  icon: IconName;
  /** Something there is still to be done today. */
  waiting?: boolean;
}

/** Links to other screens, each with a line on what is there. */
export function WayList({ ways }: { ways: readonly Way[] }) {
  return (
    <ul className={styles.ways}>
      {ways.map(({ name, detail, href, icon, waiting }) => (
        <li key={href}>
          <a href={href} data-waiting={waiting || undefined}>
            <Icon name={icon} />
            <span>
              <b>{name}</b> {detail}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
