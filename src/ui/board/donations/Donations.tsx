import { t } from '@lingui/core/macro';
import { memo, useMemo } from 'react';
import {
  donationCost,
  donationRule,
  DONATIONS,
  donationWorth,
  donorOf,
  editionOf,
  hasTyped,
  recordOf,
  sheetOf,
  type DonationId,
  type Holder,
  type Table,
} from '../../../engine';
import { DONATION_GROUPS, groupOf, type DonationGroup } from '../../../words';
import { donationShorthand } from '../../../words/table';
import { Disk } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByReading } from '../memo';
import { Piece } from '../Piece';
import { scoreOf } from '../scoreOf';
import type { Surface } from '../surface';
import styles from './donations.module.css';

interface Standing {
  holder: Holder | null;
  vp: number | null;
}

/** Each disk on each donation with what it scores, or for a free one what it would score you. */
function standings(table: Table): Record<DonationId, Standing[]> {
  const [score, sheet, cost] = [scoreOf(table), sheetOf(table), donationCost(table)];
  return recordOf(DONATIONS, (donation) => {
    const donor = donorOf(table, donation);
    if (!donor && table.source && hasTyped(table.source)) return [];
    if (!donor) return [{ holder: null, vp: donationWorth(table, donation, cost, sheet) }];
    const scored = (['andrew', 'you'] as const).flatMap((holder) =>
      score[holder].items.flatMap(({ cause, vp }) =>
        cause.kind === 'donation' && cause.donation === donation ? { holder, vp } : [],
      ),
    );
    return donor === 'neutral' ? [{ holder: donor, vp: null }, ...scored] : scored;
  });
}

interface DonationProps {
  surface: Surface;
  donation: DonationId;
  held: Standing[];
  /** Andrew has just made it. */
  fresh: boolean;
}

const itsDisks = ({ surface: { table }, donation }: DonationProps) => [
  donorOf(table, donation),
  table.you.donations.includes(donation),
];

const Donation = memoByReading(itsDisks, function Donation({ surface, donation, held, fresh }) {
  const { table, pieceAt } = surface;
  return (
    <Piece
      piece={pieceAt(['donation', donation])}
      className={styles.donation}
      data-holder={held.at(-1)?.holder ?? undefined}
      data-fresh={fresh || undefined}
      data-tile={table.figures?.donations?.[donation] ? true : undefined}
    >
      <Glyphs text={donationShorthand(donationRule(editionOf(table), donation))} />
      <span className={styles.worth}>
        {held.map(({ holder, vp }) => (
          <span key={holder} data-holder={holder ?? undefined}>
            {holder && <Disk holder={holder} icon="donation" />}
            {holder
              ? vp
              : t({ message: `now ${vp}`, comment: 'The VP that a donation would score you now.' })}
          </span>
        ))}
      </span>
    </Piece>
  );
});

interface GridProps {
  surface: Surface;
  held: Record<DonationId, Standing[]>;
  fresh: DonationId | undefined;
}

const theDisks = ({ surface: { table } }: GridProps) => [
  table.you.donations,
  table.andrew.donations,
  table.neutralDonations,
];

const Grid = memoByReading(theDisks, function Grid({ surface, held, fresh }) {
  return (
    <section aria-label={t`Donations`} className={styles.frame}>
      <div className={styles.grid}>
        {(Object.keys(DONATION_GROUPS) as DonationGroup[]).map((group) => (
          <div key={group} role="group" aria-label={DONATION_GROUPS[group]} className={styles.group}>
            <b aria-hidden>{DONATION_GROUPS[group]}</b>
            {DONATIONS.filter((donation) => groupOf(donation) === group).map((donation) => (
              <Donation
                key={donation}
                surface={surface}
                donation={donation}
                held={held[donation]}
                fresh={donation === fresh}
              />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
});

export const DonationsPart = memo(function DonationsPart({ surface }: { surface: Surface }) {
  const { table, recent } = surface;
  const held = useMemo(() => standings(table), [table]);
  const fresh = recent.find((event) => event.type === 'andrewDonated')?.donation;
  return <Grid surface={surface} held={held} fresh={fresh} />;
});
