import type { Imported, ImportReport } from '../../../store/library/importing';
import type { CheckedFile } from '../../../store/library/transfer.worker';
import { itemPlaceName, problemWords } from '../../../words/problems';

const SHOWN_PROBLEMS = 5;

const OUTCOMES: Record<Imported['outcome'], string> = {
  added: 'added',
  extended: 'brought up to date',
  same: 'already in your library',
  behind: 'already in your library, with more moves',
  beside: 'kept beside a version that differs',
  rival: 'left as you have it',
};

const STOPS = {
  cancelled: 'You stopped the import.',
  refused: 'The browser’s storage is full or blocked, so the import stopped.',
};

const figure = (count: number): string => count.toLocaleString('en');

export function reportLines({ results, left, dataTaken, stopped }: ImportReport): string[] {
  const lines = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const count = results.filter((result) => result.outcome === outcome).length;
    return count > 0 ? `${figure(count)} ${words}.` : [];
  });
  if (dataTaken > 0) lines.push('Reviews, practice and your box’s figures are up to date with the file.');
  if (!stopped) return lines.length > 0 ? lines : ['This file has nothing new.'];
  const rest =
    left > 0 ? `${figure(left)} not imported.` : 'Some reviews, practice or figures were not imported.';
  return [
    STOPS[stopped],
    ...lines,
    `${rest} Keep the file: opening it again imports the rest, and nothing twice.`,
  ];
}

export function problemLines({ library, problems }: CheckedFile): string[] {
  const lines = problems.slice(0, SHOWN_PROBLEMS).map(({ place, problem }) => {
    const [{ move }, message] = [problem, problemWords(problem)];
    const cause = move === undefined ? message : `Move ${move + 1} cannot be played. ${message}`;
    return library ? `${itemPlaceName(place)}: ${cause}` : cause;
  });
  const more = problems.length - SHOWN_PROBLEMS;
  return more > 0 ? [...lines, `And ${figure(more)} more.`] : lines;
}
