import { useState, type MouseEvent } from 'react';
import { donationRule, editionOf, ROUNDS, type Sheet } from '../../engine';
import { gapsIn, type SheetGap } from '../../engine/scoring/wanted';
import { cityName, counted, countedThing, departmentName } from '../../words';
import { Button, Confirm, Icon } from '../kit';
import styles from './pad.module.css';

function gapWords(sheet: Sheet, gap: SheetGap): string {
  switch (gap.gap) {
    case 'you':
      return 'You have entered no points of your own.';
    case 'cards':
      return `Andrew has ${counted(gap.count, 'card')} on this sheet. A whole game gives him ${ROUNDS}.`;
    case 'count':
      return `A donation counts ${countedThing(donationRule(editionOf(sheet), gap.donation), 2)}, and you have not said how many.`;
    case 'type':
      return `A donation may count your project in ${cityName(sheet, gap.city)}, and you have not said which it is.`;
    case 'bonus':
      return `${departmentName(gap.department)} counts your disks on the map. Put them there, or type your Department bonuses.`;
  }
}

/** Declares a sheet finished, after a warning if it looks incomplete. */
export function FinishButton({ sheet, onFinish }: { sheet: Sheet; onFinish(): void }) {
  const [warning, setWarning] = useState(false);
  const gaps = gapsIn(sheet);
  function finish({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    if (currentTarget.form?.reportValidity() === false) return;
    if (gaps.length > 0) setWarning(true);
    else onFinish();
  }
  return (
    <>
      <Button tone="primary" onClick={finish}>
        <Icon name="check" /> Finish
      </Button>
      {warning && (
        <Confirm
          danger
          title="Is the sheet complete?"
          yes="Finish anyway"
          no="Keep scoring"
          onYes={onFinish}
          onNo={() => setWarning(false)}
        >
          <ul className={styles.gaps}>
            {gaps.map((gap, index) => (
              <li key={index}>{gapWords(sheet, gap)}</li>
            ))}
          </ul>
          <p>A finished sheet counts in your statistics.</p>
        </Confirm>
      )}
    </>
  );
}
