import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { SCORING_TWISTS } from '../../engine';
import { readTwists } from '../../records';
import { fingerprint } from '../../records/identity';
import { draftOf, twistsIn, type Draft } from '../new/houseRules/draft';
import { HouseRules } from '../new/houseRules/HouseRules';
import type { Pad } from './usePad';

/** The twists that change a score. What is typed wrongly stays in its field, and leaves the sheet as it was. */
export function PadHouseRules({ pad }: { pad: Pad }) {
  const { sheet } = pad;
  // `left` is the twists that the draft left on the sheet. An undo makes them differ, and ends the draft.
  const [typing, setTyping] = useState<{ draft: Draft; left: string }>();
  const now = fingerprint([sheet.twists]);
  function change(draft: Draft) {
    const read = readTwists(twistsIn(draft), sheet);
    setTyping({ draft, left: read.ok ? fingerprint([read.value]) : now });
    if (read.ok) pad.edit((page) => Object.assign(page.sheet, { twists: read.value }), 'twists');
    else pad.refuse(t`A house rule needs mending, and is not counted.`);
  }
  const draft = typing?.left === now ? typing.draft : draftOf(sheet.twists);
  return <HouseRules among={SCORING_TWISTS} draft={draft} onChange={change} />;
}
