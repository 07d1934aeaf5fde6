/** The course of opening one file, from checking it to the last question about it. */
import type { Game, Scorable } from '../../../records';
import { continues } from '../../../records/identity';
import { readEntry } from '../../../store/library/entries';
import { importItems, settleRival, type Imported } from '../../../store/library/importing';
import { askToPersist } from '../../../store/library/persistence';
import { gamesSpoiledBy } from '../../../store/library/seen';
import { keepGame, practiseFrom } from '../../../store/library/starting';
import { isFinished, rowOf, type Row } from '../../../store/library/stored';
import type { Transfer } from '../../../store/library/transfer';
import { counted } from '../../../words';
import { problemWords } from '../../../words/problems';
import { ROUTES } from '../../routes';
import { useOpening } from '../opening';
import { rowTitle, scoreWords, timeFormat, wayInto } from '../rowWords';
import type { TransferStage } from './ProgressDialog';
import { problemLines, reportLines } from './reportWords';

export interface ImportQuestion<Answer extends string = string> {
  title: string;
  lines: string[];
  /** Something went wrong. */
  alert?: boolean;
  /** The buttons' words by their answers. The last is the most prominent. */
  answers?: Record<Answer, string>;
  /** The words for the button that answers nothing. */
  dismiss: string;
}

export interface Conversation {
  /** `onCancel` replaces closing the whole conversation. */
  work(work: TransferStage, onCancel?: () => void): void;
  ask<Answer extends string>(question: ImportQuestion<Answer>): Promise<Answer | undefined>;
}

const refusal = (lines: string[]): ImportQuestion<never> => ({
  title: 'The file was not opened',
  lines: [...lines, 'Nothing in your library has changed.'],
  alert: true,
  dismiss: 'OK',
});

const version = (row: Row): string =>
  `${scoreWords(row)}, changed ${timeFormat.format(new Date(row.updatedAt))}`;

async function settle(result: Imported, { ask }: Conversation): Promise<Imported> {
  if (!result.rival) return result;
  const { sheet, kept } = result.rival;
  const choice = await ask({
    title: 'Two versions of a score sheet',
    lines: [
      `“${rowTitle(kept)}” is already in your library, with other entries.`,
      `Yours: ${version(kept)}.`,
      `The file’s: ${version(rowOf(kept.id, { kind: 'sheet', sheet }))}.`,
      'If you keep both, both count. If you replace yours, the library can still restore it.',
    ],
    answers: { replace: 'Replace mine', both: 'Keep both' },
    dismiss: 'Keep only mine',
  });
  if (!choice) return result;
  return { id: await settleRival(result.rival, choice), outcome: choice === 'both' ? 'beside' : 'extended' };
}

/** A game of yours that this one would mark, unless this one looks like that game played further. */
async function gameAtStake(game: Game): Promise<Row | undefined> {
  const { record } = game;
  for (const row of await gamesSpoiledBy(record)) {
    const opened = await readEntry(row.id);
    if (opened.status !== 'open' || opened.entry.kind !== 'game') continue;
    const apart = record.id !== undefined && isFinished(game);
    if (apart || !continues(record.moves, opened.entry.game.record.moves)) return row;
  }
  return undefined;
}

async function importOne(item: Scorable, talk: Conversation): Promise<string | undefined> {
  askToPersist();
  if (item.kind === 'game') {
    const { record } = item.game;
    const atStake = !record.guest && (await gameAtStake(item.game));
    const whose =
      atStake &&
      (await talk.ask({
        title: 'Whose game is this?',
        lines: [
          `It has the same cards as “${rowTitle(atStake)}”, which you are still playing, and goes further.`,
          'If it is yours, you have seen those cards, and the game in progress will count as assisted.',
        ],
        answers: { mine: 'It is mine', theirs: 'It is someone else’s' },
        dismiss: 'Cancel',
      }));
    if (atStake && !whose) return undefined;
    // With no id of its own, someone else's game could pass for yours played further.
    if (whose === 'theirs' || (record.guest && record.id === undefined)) {
      await keepGame(record);
      return ROUTES.library;
    }
  }
  const [imported] = await importItems([item]);
  const { id, outcome } = await settle(imported as Imported, talk);
  const opened = await readEntry(id);
  const { href } = wayInto(rowOf(id, opened.status === 'open' ? opened.entry : item));
  if (outcome !== 'behind' || item.kind !== 'game') return outcome === 'rival' ? undefined : href;
  const { record } = item.game;
  const choice = await talk.ask({
    title: 'File read',
    lines: ['Your library already has this game with more moves, so it was left as it is.'],
    answers: { practise: 'Practise from the file', open: 'Open the game' },
    dismiss: 'OK',
  });
  return choice === 'practise'
    ? ROUTES.game(await practiseFrom(record, record.moves.length))
    : choice && href;
}

async function importAll(transfer: Transfer, talk: Conversation): Promise<string | undefined> {
  const saving = (done?: number, total?: number) =>
    talk.work({ doing: 'Saving', done, total }, transfer.stopSaving);
  saving();
  useOpening.setState({ saving: true });
  const report = await transfer.save(saving).finally(() => useOpening.setState({ saving: false }));
  const results = [];
  for (const result of report.results) results.push(await settle(result, talk));
  const choice = await talk.ask({
    title: report.stopped ? 'The import is not complete' : 'File read',
    lines: reportLines({ ...report, results }),
    alert: report.stopped === 'refused',
    answers: { see: 'See the library' },
    dismiss: 'OK',
  });
  return choice && ROUTES.library;
}

/** Returns the address to go on to, if any. */
export async function importFile(
  file: File,
  transfer: Transfer,
  talk: Conversation,
): Promise<string | undefined> {
  const checked = await transfer.check(file, (done, total) => talk.work({ doing: 'Checking', done, total }));
  if (!checked.ok) return talk.ask(refusal([problemWords(checked.error)]));
  const { library, problems, sound, only } = checked.value;
  const upTo = problems[0]?.upTo;
  if (problems.length > 0) {
    const refused = refusal(problemLines(checked.value));
    if (!upTo && sound === 0) return talk.ask(refused);
    const go = upTo ? 'Open the game up to that move' : `Import the ${counted(sound, 'sound record')}`;
    if (!(await talk.ask({ ...refused, answers: { go }, dismiss: 'Cancel' }))) return undefined;
  }
  if (library) return importAll(transfer, talk);
  return importOne(upTo ? { kind: 'game', game: upTo } : (only as Scorable), talk);
}
