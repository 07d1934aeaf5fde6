import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { View } from '../../../engine';
import { outlookJob, type Outlook as Figures } from '../../../store/game/outlook';
import { signed } from '../../../words';
import styles from './trial.module.css';

function outlookWords(figures: Figures): { short: string; full: string } {
  const [lead, low, high] = [figures.lead, figures.low, figures.high].map((vp) => signed(Math.round(vp))) as [
    string,
    string,
    string,
  ];
  return {
    short: t({ message: `Outlook ${lead}`, comment: 'The final lead over Andrew that the coach expects.' }),
    full: t`Playing on from here, the coach expects to end ${lead} VP on Andrew, most likely between ${low} and ${high}.`,
  };
}

/** The final lead that the coach expects from a position. The last figure stays, faded, until the next is known. */
export default function Outlook({ view }: { view: View }) {
  const job = outlookJob.use();
  const [known, setKnown] = useState<Figures>();
  useEffect(() => {
    void outlookJob.run(view).then((figures) => figures && setKnown(figures));
  }, [view]);
  useEffect(() => outlookJob.cancel, []);

  if (job?.status === 'failed') return <span className={styles.outlook}>{t`No outlook`}</span>;
  const words = known && outlookWords(known);
  return (
    <span role="status" aria-busy={job?.status !== 'done'} title={words?.full} className={styles.outlook}>
      <span aria-hidden>{words?.short ?? t`Outlook…`}</span>
      <span className="visually-hidden">{words?.full}</span>
    </span>
  );
}
