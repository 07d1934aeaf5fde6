import { produce } from 'immer';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { scoreSheet } from '../../engine';
import { seatsOf, tableOf, type Seat } from '../../engine/scoring/rebuild';
import { sheetFault, type SheetRecord } from '../../records';

import { saveSheet } from '../../store/library/sheets';
import { problemWords } from '../../words/problems';
import type { Scored } from '../review/scored';
import { rewrite, ROUTES } from '../routes';
import { useOtherTabs } from './useOtherTabs';

/** The seats keep each disk on the very site that was tapped, which a sheet does not record. */
interface Page {
  sheet: SheetRecord;
  seats: Seat[];
}

export interface Pad extends Scored, Page {
  sheet: SheetRecord;
  /** Why the latest change was refused. */
  refusal?: string;
  /** Makes a change and saves it, unless it gives a sheet that cannot exist. Changes in one `series` are undone together. */
  edit(change: (page: Page) => void, series?: string): void;
  undo?(): void;
}

const pageOf = (sheet: SheetRecord): Page => ({ sheet, seats: seatsOf(sheet) });

export function usePad(opened: SheetRecord): Pad {
  const [{ page, past, series }, setState] = useState<{ page: Page; past: Page[]; series?: string }>(() => ({
    page: pageOf(opened),
    past: [],
  }));
  const [refusal, setRefusal] = useState<string>();
  const { sheet, seats } = page;
  const table = useMemo(() => tableOf(sheet, seats), [sheet, seats]);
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
    setState({ page: next, past, series });
    setRefusal(undefined);
    saveSheet(next.sheet).catch((error: Error) => setRefusal(`That was not saved. ${error.message}`));
  }

  function edit(change: (page: Page) => void, inSeries?: string) {
    const next = produce(page, (draft) => {
      change(draft);
      draft.sheet.you.projects = draft.seats.flatMap(({ site, project, ...disk }) =>
        project ? { ...disk, project } : [],
      );
      draft.sheet.andrew.cities = draft.seats.flatMap(({ city, project }) => (project ? [] : city));
    });
    const fault = sheetFault(next.sheet);
    if (fault) setRefusal(problemWords(fault));
    else turnTo(next, inSeries && inSeries === series ? past : [...past, page], inSeries);
  }

  const previous = past.at(-1);
  return {
    sheet,
    seats,
    table,
    score,
    rebuilt: true,
    refusal,
    edit,
    undo: previous && (() => turnTo(previous, past.slice(0, -1))),
  };
}
