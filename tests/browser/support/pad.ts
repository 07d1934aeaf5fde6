import {
  donationCount,
  donationRule,
  editionOf,
  scoreTable,
  sheetOf,
  YOUR_TYPED_LINES,
} from '../../../src/engine';
import { countedTitle, LINE_NAMES } from '../../../src/words';
import { afresh } from './press';
import { pressPiece } from './table';

export const field = (page, label) => page.getByRole('textbox', { name: label, exact: true });

/**
 * Scores a finished game on the open pad by typing your totals and `his`, and finishes the sheet. With none of his,
 * his side is there already. It counts a tap for each button, piece and field, and leaves a 0 alone.
 */
export async function typeTotals(page, table, his = []) {
  const [edition, score, { you, andrew }] = [editionOf(table), scoreTable(table), sheetOf(table)];
  const spent = { taps: 0, digits: 0 };
  async function press(name) {
    await (await afresh(page.getByRole('button', { name }))).click();
    spent.taps++;
  }
  async function type(label, value, always = false) {
    if (!value && !always) return;
    await field(page, label).fill(String(value));
    spent.taps++;
    spent.digits += String(value).length;
  }

  await type('VP on the track', you.track);
  await type('Standing employees', you.standing);
  for (const line of YOUR_TYPED_LINES) await type(`Your VP for ${LINE_NAMES[line]}`, score.you.lines[line]);
  for (const line of his) await type(`Andrew’s VP for ${LINE_NAMES[line]}`, score.andrew.lines[line]);
  if (his.length > 0) {
    await press('Count Andrew’s Donations on the board');
    for (const donation of andrew.donations) await pressPiece(page, `donation:${donation}`);
    spent.taps += andrew.donations.length;
    await press('Back to the totals');
  }

  const { sold, you: paid } = score.welfare;
  const wanted = [
    ...andrew.donations.map((id) => [
      countedTitle(donationRule(edition, id)),
      donationCount(edition, you, id),
    ]),
    ['Money', you.money + sold - paid.money],
    ['Goods', you.goods - sold - paid.goods],
  ];
  const asked = page.getByRole('group', { name: 'What the donations count' });
  for (const [label, value] of wanted)
    if (await field(asked, label).isVisible()) await type(label, value, true);
  await press('Finish');
  return spent;
}
