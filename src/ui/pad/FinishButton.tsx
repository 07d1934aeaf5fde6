import { plural, t } from '@lingui/core/macro';
import { useState, type MouseEvent } from 'react';
import { donationRule, editionOf, ROUNDS, type Sheet } from '../../engine';
import { gapsIn, type Holding, type SheetGap } from '../../engine/scoring/wanted';
import { cityName, countedThings, departmentName } from '../../words';
import { Button, Confirm, Icon } from '../kit';
import styles from './pad.module.css';
import type { Page } from './page';

const NOT_GIVEN: Record<Holding, string> = {
  money: t`A Welfare donation takes payments, and you have not said how much money you have left.`,
  goods: t`A Welfare donation takes payments, and you have not said how many goods you have left.`,
  missions: t`A donation counts your employees on Missions, and you have not said how many.`,
};

function gapWords(sheet: Sheet, gap: SheetGap): string {
  switch (gap.gap) {
    case 'you':
      return t`You have entered no points of your own.`;
    case 'cards': {
      const [count, rounds] = [gap.count, ROUNDS];
      return t`Andrew has ${plural(count, { one: '# card', other: '# cards' })} on this sheet. A whole game gives him ${rounds}.`;
    }
    case 'count': {
      const things = countedThings(donationRule(editionOf(sheet), gap.donation));
      return t({
        message: `A donation counts ${things}, and you have not said how many.`,
        comment: 'things is in the nominative: "projects in the West". Put it after a colon if need be.',
      });
    }
    case 'disagrees': {
      const things = countedThings(donationRule(editionOf(sheet), gap.donation));
      const { typed, counted } = gap;
      return t`You typed ${typed} for a donation (${things}), but the board shows ${counted}.`;
    }
    case 'holding':
      return NOT_GIVEN[gap.holding];
    case 'type': {
      const city = cityName(sheet, gap.city);
      return t`A donation may count your project in ${city}, and you have not said which it is.`;
    }
    case 'bonus': {
      const department = departmentName(gap.department);
      return t`${department} counts your disks on the map. Put them there, or type your Department bonuses.`;
    }
  }
}

/** Declares a sheet finished, after a warning if it looks incomplete. */
export function FinishButton({ page: { sheet, given }, onFinish }: { page: Page; onFinish(): void }) {
  const [warning, setWarning] = useState(false);
  const gaps = gapsIn(sheet, given);
  function finish({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    if (currentTarget.form?.reportValidity() === false) return;
    if (gaps.length > 0) setWarning(true);
    else onFinish();
  }
  return (
    <>
      <Button tone="primary" onClick={finish}>
        <Icon name="check" /> {t({ message: 'Finish', context: 'a score sheet' })}
      </Button>
      {warning && (
        <Confirm
          danger
          title={t`Is the sheet complete?`}
          yes={t`Finish anyway`}
          no={t`Keep scoring`}
          onYes={onFinish}
          onNo={() => setWarning(false)}
        >
          <ul className={styles.gaps}>
            {gaps.map((gap, index) => (
              <li key={index}>{gapWords(sheet, gap)}</li>
            ))}
          </ul>
          <p>{t`A finished sheet counts in your statistics.`}</p>
        </Confirm>
      )}
    </>
  );
}
