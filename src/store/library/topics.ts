/** Every collection's form, for the code that imports and exports them all. */
import { readBox } from '../../records/box';
import { readData, type DataRecord } from '../../records/library';
import { refuse, type Result } from '../../records/result';
import { boxes } from '../box/box';
import { chapterResults } from '../campaign/progress';
import { keptReviews } from '../practice/keptReviews';
import { drillRecords, puzzleResults, solvedDays } from '../practice/progress';
import { keptMistakes } from '../practice/retries';
import { readRecord, type Form, type Topic } from './collections';
import { summaries } from './summaries';

export const FORMS: Record<Topic, Form<unknown>> = {
  box: boxes.form,
  puzzle: puzzleResults.form,
  dailyPuzzle: solvedDays.form,
  drill: drillRecords.form,
  mistake: keptMistakes.form,
  chapter: chapterResults.form,
  'game.review': keptReviews.form,
  'game.summary': summaries.form,
};

export const isTopic = (topic: string): topic is Topic => Object.hasOwn(FORMS, topic);

/** A topic that a later release added has none. */
export const formOf = (topic: string): Form<unknown> | undefined =>
  isTopic(topic) ? FORMS[topic] : undefined;

/** A file's value, checked by its collection if this release has one that can. */
export function readKnownData(input: unknown): Result<DataRecord> {
  const data = readData(input);
  if (!data.ok || readRecord(data.value, formOf(data.value.topic)).status !== 'damaged') return data;
  // People type a box's figures, so its fault is worth naming.
  const box = data.value.topic === 'box' ? readBox(data.value.value) : undefined;
  return box && !box.ok ? box : refuse({ code: 'saveDamaged' });
}
