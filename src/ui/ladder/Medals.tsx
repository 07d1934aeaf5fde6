import { t } from '@lingui/core/macro';
import { MEDALS, type Medal, type Rung } from '../../store/library/ladder';
import { listed } from '../../words/format';
import { ICONS, type IconName } from '../kit';
import styles from './medals.module.css';
import { MEDAL_NAMES, recordWords } from './words';

const FACES: Record<Medal, IconName> = { win: 'check', run: 'link', nearPar: 'mission', par: 'vp' };

/** One that is still to be earned is an empty outline, with no ribbon. */
export function MedalView({ medal, earned }: { medal: Medal; earned: boolean }) {
  return (
    <svg viewBox="0 0 40 52" aria-hidden data-medal={earned ? medal : undefined} className={styles.medal}>
      {earned && <path className={styles.ribbon} d="M6 0h11l3 7 3-7h11L25 19H15z" />}
      <circle cx="20" cy="33" r="17.5" />
      {earned && <circle cx="20" cy="33" r="14" className={styles.rim} />}
      <path className={styles.face} transform="translate(11 24) scale(.75)" d={ICONS[FACES[medal]]} />
    </svg>
  );
}

const stateWords = (earned: boolean): string =>
  earned ? t({ message: 'earned', context: 'a medal' }) : t({ message: 'not yet', context: 'a medal' });

export function Medals({ earned }: { earned: Medal[] }) {
  return (
    <ul aria-label={t`Medals`} className={styles.medals}>
      {MEDALS.map((medal) => (
        <li key={medal} data-earned={earned.includes(medal)}>
          <MedalView medal={medal} earned={earned.includes(medal)} />
          {MEDAL_NAMES[medal]}
          <span className="visually-hidden">: {stateWords(earned.includes(medal))}</span>
        </li>
      ))}
    </ul>
  );
}

/** A level's record and medals in one line, for its card on the new-game screen. */
export function RungLine({ rung, advised }: { rung?: Rung; advised: boolean }) {
  const { tally, medals = [] } = rung ?? {};
  const names = listed(medals.map((medal) => MEDAL_NAMES[medal]));
  return (
    <span className={styles.line}>
      {advised ? <b>{t`Time to move up`}</b> : tally && recordWords(tally)}
      {medals.length > 0 && (
        <span role="img" aria-label={t`Medals: ${names}`}>
          {medals.map((medal) => (
            <MedalView key={medal} medal={medal} earned />
          ))}
        </span>
      )}
    </span>
  );
}
