/** The course of opening one file, from checking it to the last question about it. */
import { plural, t } from '@lingui/core/macro';
import type { Game, Scorable } from '../../../records';
import { EMPTY_BOX } from '../../../records/box';
import { continues } from '../../../records/identity';
import { changeBox } from '../../../store/box/box';
import { mergeBoxes, type BoxMerge } from '../../../store/box/merging';
import { readEntry } from '../../../store/library/entries';
import { importItems, settleRival, type Imported } from '../../../store/library/importing';
import { askToPersist } from '../../../store/library/persistence';
import { gamesSpoiledBy } from '../../../store/library/seen';
import { keepGame, practiseFrom } from '../../../store/library/starting';
import { isFinished, rowOf, type Row } from '../../../store/library/stored';
import type { Transfer } from '../../../store/library/transfer';
import { momentWords } from '../../../words/format';
import { problemWords } from '../../../words/problems';
import { ROUTES } from '../../routes';
import { useOpening } from '../opening';
import { rowTitle, scoreWords, wayInto } from '../rowWords';
import { boxConflict, nameConflict, takeName, type Conflict } from './conflicts';
import type { TransferStage } from './ProgressDialog';
import { boxGainWords, choiceLines, problemLines, reportLines } from './reportWords';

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
  /** For each conflict, whether the file's side was chosen. */
  choose(conflicts: Conflict[]): Promise<boolean[]>;
}

const refusal = (lines: string[]): ImportQuestion<never> => ({
  title: t`The file was not opened`,
  lines: [...lines, t`Nothing in your library has changed.`],
  alert: true,
  dismiss: t`OK`,
});

function versionWords(row: Row, whose: 'yours' | 'file'): string {
  const [score, moment] = [scoreWords(row), momentWords(new Date(row.updatedAt))];
  return whose === 'yours'
    ? t`Yours: ${score}, changed ${moment}.`
    : t`The file’s: ${score}, changed ${moment}.`;
}

async function settle(result: Imported, { ask }: Conversation): Promise<Imported> {
  if (!result.rival) return result;
  const { sheet, kept } = result.rival;
  const title = rowTitle(kept);
  const choice = await ask({
    title: t`Two versions of a score sheet`,
    lines: [
      t`“${title}” is already in your library, with other entries.`,
      versionWords(kept, 'yours'),
      versionWords(rowOf(kept.id, { kind: 'sheet', sheet }), 'file'),
      t`If you keep both, both count. If you replace yours, the library can still restore it.`,
    ],
    answers: { replace: t`Replace mine`, both: t`Keep both` },
    dismiss: t`Keep only mine`,
  });
  if (!choice) return result;
  return { id: await settleRival(result.rival, choice), outcome: choice === 'both' ? 'beside' : 'extended' };
}

/** Asks about the names and figures that the file contradicts, and says what was chosen. */
async function settleConflicts(
  results: Imported[],
  box: BoxMerge | undefined,
  talk: Conversation,
): Promise<string[]> {
  const conflicts = [
    ...(box?.conflicts ?? []).map((change) => ({
      ...boxConflict(change),
      take: () => changeBox(() => change),
    })),
    ...results
      .flatMap(({ rivalNames = [] }) => rivalNames)
      .map((rival) => ({ ...nameConflict(rival), take: () => takeName(rival) })),
  ];
  if (conflicts.length === 0) return [];
  const chosen = await talk.choose(conflicts);
  const taken = conflicts.filter((_, index) => chosen[index]);
  for (const { take } of taken) await take();
  return choiceLines(conflicts.length, taken.length);
}

function askWhose(atStake: Row, { ask }: Conversation) {
  const title = rowTitle(atStake);
  return ask({
    title: t`Whose game is this?`,
    lines: [
      t`It has the same cards as “${title}”, which you are still playing, and goes further.`,
      t`If it is yours, you have seen those cards, and the game in progress will count as assisted.`,
    ],
    answers: { mine: t`It is mine`, theirs: t`It is someone else’s` },
    dismiss: t`Cancel`,
  });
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
    const whose = atStake && (await askWhose(atStake, talk));
    if (atStake && !whose) return undefined;
    // With no id of its own, someone else's game could pass for yours played further.
    if (whose === 'theirs' || (record.guest && record.id === undefined)) {
      await keepGame(record);
      return ROUTES.library;
    }
  }
  const [imported] = await importItems([item]);
  const result = await settle(imported as Imported, talk);
  await settleConflicts([result], undefined, talk);
  const { id, outcome } = result;
  const opened = await readEntry(id);
  const { href } = wayInto(rowOf(id, opened.status === 'open' ? opened.entry : item));
  if (outcome !== 'behind' || item.kind !== 'game') return outcome === 'rival' ? undefined : href;
  const { record } = item.game;
  const choice = await talk.ask({
    title: t`File read`,
    lines: [t`Your library already has this game with more moves, so they were left as they are.`],
    answers: { practise: t`Practise from the file`, open: t`Open the game` },
    dismiss: t`OK`,
  });
  return choice === 'practise'
    ? ROUTES.game(await practiseFrom(record, record.moves.length))
    : choice && href;
}

async function importAll(transfer: Transfer, talk: Conversation): Promise<string | undefined> {
  const saving = (done?: number, total?: number) =>
    talk.work({ doing: 'saving', done, total }, transfer.stopSaving);
  saving();
  useOpening.setState({ saving: true });
  const report = await transfer.save(saving).finally(() => useOpening.setState({ saving: false }));
  const results = [];
  for (const result of report.results) results.push(await settle(result, talk));
  const { boxes } = report.data;
  const box = boxes && mergeBoxes(boxes.ours ?? EMPTY_BOX, boxes.theirs);
  const gain = boxGainWords(box?.gained ?? []);
  const settled = [...(gain ? [gain] : []), ...(await settleConflicts(results, box, talk))];
  const choice = await talk.ask({
    title: report.stopped ? t`The import is not complete` : t`File read`,
    lines: reportLines({ ...report, results }, settled),
    alert: report.stopped === 'refused',
    answers: { see: t`See the library` },
    dismiss: t`OK`,
  });
  return choice && ROUTES.library;
}

/** Returns the address to go on to, if any. */
export async function importFile(
  file: File,
  transfer: Transfer,
  talk: Conversation,
): Promise<string | undefined> {
  const checked = await transfer.check(file, (done, total) => talk.work({ doing: 'checking', done, total }));
  if (!checked.ok) return talk.ask(refusal([problemWords(checked.error)]));
  const { library, problems, sound, only } = checked.value;
  const upTo = problems[0]?.upTo;
  if (problems.length > 0) {
    const refused = refusal(problemLines(checked.value));
    if (!upTo && sound === 0) return talk.ask(refused);
    const go = upTo
      ? t`Open the game up to that move`
      : plural(sound, { one: 'Import the # sound record', other: 'Import the # sound records' });
    if (!(await talk.ask({ ...refused, answers: { go }, dismiss: t`Cancel` }))) return undefined;
  }
  if (library) return importAll(transfer, talk);
  return importOne(upTo ? { kind: 'game', game: upTo } : (only as Scorable), talk);
}
