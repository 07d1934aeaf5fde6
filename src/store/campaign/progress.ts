/** The stars that you have earned. They outlast the games that earned them. */
import * as v from 'valibot';
import { STARS } from '../../campaign/stars';
import { collection } from '../library/collections';

const resultSchema = v.object({
  stars: v.array(v.picklist(STARS)),
  /** Your widest win. */
  lead: v.pipe(v.number(), v.integer()),
});

export type ChapterResult = v.InferOutput<typeof resultSchema>;

const both = (a: ChapterResult, b: ChapterResult): ChapterResult => ({
  stars: STARS.filter((star) => a.stars.includes(star) || b.stars.includes(star)),
  lead: Math.max(a.lead, b.lead),
});

/** By the chapter's id. */
export const chapterResults = collection<ChapterResult>('chapter', {
  version: 1,
  read(value) {
    const read = v.safeParse(resultSchema, value);
    return read.success ? both(read.output, read.output) : undefined;
  },
  merge: both,
});

export const noteResult = (chapter: string, result: ChapterResult): Promise<void> =>
  chapterResults.update(chapter, (old) => both(old ?? result, result));
