import { produce } from 'immer';
import { useEffect, useMemo, useState } from 'react';
import { LATEST_EDITION, scoreSheet } from '../../engine';
import { seatsOf, tableOf, type Seat } from '../../engine/scoring/rebuild';
import { LATEST_FORMAT, readSheet, sheetFault, type SheetRecord } from '../../records';
import { onChange } from '../../store/library/database';
import { saveSheet } from '../../store/library/starting';
import { readEntry } from '../../store/library/entries';
import { now, randomId } from '../../store/library/stored';
import { problemWords } from '../../words/problems';
import type { Scored } from '../review/scored';
import { ROUTES } from '../routes';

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

function blankSheet(): SheetRecord {
  const read = readSheet({ kind: 'carnegie-sheet', version: LATEST_FORMAT, edition: LATEST_EDITION });
  if (!read.ok) throw new Error(problemWords(read.error));
  return read.value;
}

const pageOf = (sheet: SheetRecord): Page => ({ sheet, seats: seatsOf(sheet) });

const entered = ({ name, you, andrew }: SheetRecord): string => JSON.stringify([name, you, andrew]);

export function usePad(opened?: SheetRecord): Pad {
  const [{ page, past, series }, setState] = useState<{ page: Page; past: Page[]; series?: string }>(() => ({
    page: pageOf(opened ?? { ...blankSheet(), id: randomId(), createdAt: now() }),
    past: [],
  }));
  const [refusal, setRefusal] = useState<string>();
  const { sheet, seats } = page;
  const table = useMemo(() => tableOf(sheet, seats), [sheet, seats]);
  const score = useMemo(() => scoreSheet(sheet), [sheet]);

  // A new sheet enters the library with its first entry, and takes that address so that a reload finds it.
  const address = past.length > 0 && ROUTES.pad(sheet.id);
  useEffect(() => {
    if (address) history.replaceState(null, '', address);
  }, [address]);

  // Another tab may have added to this sheet, and the next save from here would write over that.
  useEffect(() => {
    let current = true;
    async function catchUp() {
      const opened = await readEntry(sheet.id ?? '');
      const kept = opened.status === 'open' && opened.entry.kind === 'sheet' && opened.entry.sheet;
      if (current && kept && entered(kept) !== entered(sheet)) setState({ page: pageOf(kept), past: [] });
    }
    const stop = onChange((id) => id === sheet.id && void catchUp());
    return () => {
      current = false;
      stop();
    };
  }, [sheet]);

  function turnTo(next: Page, past: Page[], series?: string) {
    setState({ page: next, past, series });
    setRefusal(undefined);
    saveSheet(next.sheet).catch((error: Error) => setRefusal(`That was not saved. ${error.message}`));
  }

  function edit(change: (page: Page) => void, inSeries?: string) {
    const next = produce(page, (draft) => {
      change(draft);
      draft.sheet.you.projects = draft.seats.flatMap(({ city, project }) =>
        project ? { city, project } : [],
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
