import { t } from '@lingui/core/macro';
import { produce } from 'immer';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { scoreSheet } from '../../engine';
import { tableOf } from '../../engine/scoring/rebuild';
import { sheetFault, type SheetRecord } from '../../records';
import { saveSheet } from '../../store/library/sheets';
import { now } from '../../store/library/stored';
import { problemWords } from '../../words/problems';
import type { Scored } from '../review/scored';
import { rewrite, ROUTES } from '../routes';
import { followUp, neutralsOn, pageOf, type Page } from './page';
import { useOtherTabs } from './useOtherTabs';

export interface Pad extends Scored, Page {
  sheet: SheetRecord;
  /** Why the latest change was refused. */
  refusal?: string;
  /** Makes a change and saves it, unless it gives a sheet that cannot exist. Changes in one `series` are undone together. */
  edit(change: (page: Page) => void, series?: string): void;
  /** Says why a tap changed nothing. */
  refuse(why: string): void;
  undo?(): void;
}

export function usePad(opened: SheetRecord): Pad {
  const [{ page, past, series }, setState] = useState<{ page: Page; past: Page[]; series?: string }>(() => ({
    page: pageOf(opened),
    past: [],
  }));
  const [refusal, setRefusal] = useState<string>();
  const { sheet, seats } = page;
  const neutrals = useMemo(() => neutralsOn(sheet), [sheet]);
  const table = useMemo(() => tableOf(sheet, seats, neutrals), [sheet, seats, neutrals]);
  const score = useMemo(() => scoreSheet(sheet), [sheet]);

  // A new sheet enters the library with its first entry, and takes that address so that a reload finds it.
  const address = past.length > 0 && ROUTES.pad(sheet.id);
  useEffect(() => {
    if (address) rewrite(address);
  }, [address]);

  useOtherTabs(
    sheet,
    useCallback((kept) => setState({ page: pageOf(kept), past: [] }), []),
  );

  function turnTo(next: Page, past: Page[], series?: string) {
    setState({ page: { ...next, sheet: { ...next.sheet, updatedAt: now() } }, past, series });
    setRefusal(undefined);
    saveSheet(next.sheet).catch(({ message: reason }: Error) => setRefusal(t`That was not saved. ${reason}`));
  }

  function edit(change: (page: Page) => void, inSeries?: string) {
    const changed = produce(page, (draft: Page) => void change(draft));
    const next = produce(changed, (draft: Page) => followUp(page.sheet, draft));
    const fault = sheetFault(next.sheet);
    if (fault) setRefusal(problemWords(fault));
    else turnTo(next, inSeries && inSeries === series ? past : [...past, page], inSeries);
  }

  const previous = past.at(-1);
  return {
    ...page,
    table,
    score,
    rebuilt: !neutrals,
    refusal,
    edit,
    refuse: setRefusal,
    undo: previous && (() => turnTo(previous, past.slice(0, -1))),
  };
}
