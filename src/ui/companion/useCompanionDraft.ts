import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import type { SheetRecord } from '../../records';
import { companionDraftOf, withCompanionDraft, type CompanionDraft } from '../../store/companion/draft';
import { saveSheet } from '../../store/library/sheets';
import { useOtherTabs } from '../pad/useOtherTabs';

export interface OpenDraft extends CompanionDraft {
  sheet: SheetRecord;
  /** Why the latest change was not saved. */
  unsaved?: string;
  change(change: Partial<CompanionDraft>): Promise<unknown>;
}

/** A companion game that is saved with every tap. Undefined if the sheet holds none. */
export function useCompanionDraft(opened: SheetRecord): OpenDraft | undefined {
  const [sheet, setSheet] = useState(opened);
  const [unsaved, setUnsaved] = useState<string>();
  const draft = useMemo(() => companionDraftOf(sheet), [sheet]);
  useOtherTabs(sheet, setSheet);
  if (!draft) return undefined;
  return {
    ...draft,
    sheet,
    unsaved,
    change(change) {
      const next = withCompanionDraft(sheet, { ...draft, ...change });
      setSheet(next);
      setUnsaved(undefined);
      return saveSheet(next).catch(({ message: reason }: Error) =>
        setUnsaved(t`That was not saved. ${reason}`),
      );
    },
  };
}
