import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import type { SheetRecord } from '../../records';
import { sittingOf, withSitting, type Sitting } from '../../store/companion/sitting';
import { saveSheet } from '../../store/library/sheets';
import { useOtherTabs } from '../pad/useOtherTabs';

export interface OpenSitting extends Sitting {
  sheet: SheetRecord;
  /** Why the latest change was not saved. */
  unsaved?: string;
  change(change: Partial<Sitting>): Promise<unknown>;
}

/** A companion game that is saved with every tap. Undefined if the sheet holds none. */
export function useSitting(opened: SheetRecord): OpenSitting | undefined {
  const [sheet, setSheet] = useState(opened);
  const [unsaved, setUnsaved] = useState<string>();
  const sitting = useMemo(() => sittingOf(sheet), [sheet]);
  useOtherTabs(sheet, setSheet);
  if (!sitting) return undefined;
  return {
    ...sitting,
    sheet,
    unsaved,
    change(change) {
      const next = withSitting(sheet, { ...sitting, ...change });
      setSheet(next);
      setUnsaved(undefined);
      return saveSheet(next).catch(({ message: reason }: Error) =>
        setUnsaved(t`That was not saved. ${reason}`),
      );
    },
  };
}
