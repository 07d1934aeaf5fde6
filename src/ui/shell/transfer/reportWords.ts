import { plural, t } from '@lingui/core/macro';
import type { Fact } from '../../../store/box/facts';
import type { Topic } from '../../../store/library/collections';
import type { Imported, ImportReport } from '../../../store/library/importing';
import type { CheckedFile } from '../../../store/library/transfer.worker';
import { listed } from '../../../words/format';
import { itemPlaceName, problemWords } from '../../../words/problems';

const SHOWN_PROBLEMS = 5;

type Line = (count: number) => string;

/** Each counts games and score sheets. */
const OUTCOMES: Record<Imported['outcome'], Line> = {
  added: (count) => plural(count, { other: '# added.' }),
  extended: (count) => plural(count, { other: '# brought up to date.' }),
  same: (count) => plural(count, { other: '# already in your library.' }),
  behind: (count) => plural(count, { other: '# already in your library, with more moves.' }),
  beside: (count) => plural(count, { other: '# kept beside a version that differs.' }),
  rival: (count) => plural(count, { other: '# left as you have it.' }),
};

const GAINS: Record<Exclude<Topic, 'box'>, Line> = {
  puzzle: (count) => plural(count, { one: 'New progress on # puzzle.', other: 'New progress on # puzzles.' }),
  dailyPuzzle: (count) =>
    plural(count, {
      one: '# more day with its puzzle solved.',
      other: '# more days with their puzzle solved.',
    }),
  drill: (count) => plural(count, { one: 'A better run in # drill.', other: 'Better runs in # drills.' }),
  mistake: (count) =>
    plural(count, {
      one: '# lesson to retry was added or brought up to date.',
      other: '# lessons to retry were added or brought up to date.',
    }),
  chapter: (count) =>
    plural(count, { one: 'A better result in # chapter.', other: 'Better results in # chapters.' }),
  'game.review': (count) =>
    plural(count, { one: '# review was added or completed.', other: '# reviews were added or completed.' }),
  'game.summary': (count) =>
    plural(count, {
      one: 'Par or losses for the statistics of # game.',
      other: 'Par or losses for the statistics of # games.',
    }),
};

/** What a box gained from a file, if anything. */
export function boxGainWords(gained: readonly Fact[]): string | undefined {
  const countOf = (...kinds: Fact['kind'][]) => gained.filter(({ kind }) => kinds.includes(kind)).length;
  const [tiles, laid] = [countOf('tile'), countOf('laid')];
  const figures = gained.length - tiles - laid;
  const additions = listed([
    ...(tiles > 0 ? [plural(tiles, { one: '# tile', other: '# tiles' })] : []),
    ...(figures > 0 ? [plural(figures, { one: '# checked figure', other: '# checked figures' })] : []),
    ...(laid > 0 ? [plural(laid, { one: 'the place of # tile', other: 'the places of # tiles' })] : []),
  ]);
  return gained.length > 0 ? t`Your box gained ${additions}.` : undefined;
}

/** What the player chose, wherever the file contradicted them. */
export function choiceLines(conflicts: number, taken: number): string[] {
  const kept = conflicts - taken;
  return [
    ...(taken > 0
      ? [
          plural(taken, {
            one: 'You took the file’s side in # difference.',
            other: 'You took the file’s side in # differences.',
          }),
        ]
      : []),
    ...(kept > 0
      ? [
          plural(kept, {
            one: 'You kept your own in # difference.',
            other: 'You kept your own in # differences.',
          }),
        ]
      : []),
  ];
}

/** `settled` says what became of your box and of any differences. */
export function reportLines({ results, left, data, stopped }: ImportReport, settled: string[]): string[] {
  const lineFor = (count: number | undefined, line: Line) => (count ? [line(count)] : []);
  const lines = [
    ...Object.entries(OUTCOMES).flatMap(([outcome, line]) =>
      lineFor(results.filter((result) => result.outcome === outcome).length, line),
    ),
    ...lineFor(results.filter(({ noted }) => noted).length, (count) =>
      plural(count, { other: '# of yours gained a name or a mark, such as whose game it is.' }),
    ),
    ...Object.entries(GAINS).flatMap(([topic, line]) => lineFor(data.gained[topic as Topic], line)),
    ...settled,
    ...lineFor(data.later, (count) =>
      plural(count, {
        one: '# record of practice, reviews or figures is from a later release. Update Carnegie Solo, and open the file again.',
        other:
          '# records of practice, reviews or figures are from a later release. Update Carnegie Solo, and open the file again.',
      }),
    ),
  ];
  if (!stopped) return lines.length > 0 ? lines : [t`This file has nothing new.`];
  const rest =
    left > 0
      ? plural(left, { other: '# not imported.' })
      : t`Some reviews, practice or figures were not imported.`;
  const advice = t`Keep the file: opening it again imports the rest, and nothing twice.`;
  return [
    stopped === 'cancelled'
      ? t`You stopped the import.`
      : t`The browser’s storage is full or blocked, so the import stopped.`,
    ...lines,
    `${rest} ${advice}`,
  ];
}

export function problemLines({ library, problems }: CheckedFile): string[] {
  const lines = problems.slice(0, SHOWN_PROBLEMS).map(({ place, problem }) => {
    const move = (problem.move ?? 0) + 1;
    const cause = [
      ...(problem.move === undefined ? [] : [t`Move ${move} cannot be played.`]),
      problemWords(problem),
    ].join(' ');
    const record = itemPlaceName(place);
    return library
      ? t({ message: `${record}: ${cause}`, comment: '"Game 2", and sentences on what is wrong with it.' })
      : cause;
  });
  const more = problems.length - SHOWN_PROBLEMS;
  return more > 0 ? [...lines, plural(more, { other: 'And # more.' })] : lines;
}
