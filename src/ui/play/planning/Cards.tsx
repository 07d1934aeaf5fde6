import { t } from '@lingui/core/macro';
import { andrewsNextCard, andrewsThreats, type View } from '../../../engine';
import { threatsWords } from '../../../words/table';
import { CardBrowser } from '../../board';
import { Switch } from '../../kit';
import styles from './planning.module.css';

/** Andrew's cards, with a switch that marks on the board what the next could take. */
export default function Cards({
  view,
  threats,
  onThreats,
}: {
  view: View;
  threats: boolean;
  onThreats(shown: boolean): void;
}) {
  return (
    <>
      {andrewsNextCard(view) && (
        <div className={styles.threats}>
          <Switch
            label={t`Mark what his next card could take`}
            detail={threatsWords(view, andrewsThreats(view))}
            checked={threats}
            onChange={onThreats}
          />
        </div>
      )}
      <CardBrowser view={view} />
    </>
  );
}
