/** Measures the coach on each chapter and on a year of weeks: `npm run tool tools/campaign/measure.ts [ID… weeks]`. */
import { writeFileSync } from 'node:fs';
import { featProgress } from '../../src/campaign/feats';
import figures from '../../src/campaign/measured.json';
import { tryAt } from '../../src/campaign/tries';
import { weeklyChallenge } from '../../src/campaign/weekly';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { mean, printRow } from '../measure/statistics';
import { chosenChapters, playOn } from './play';

const TRIES = 20;
const WEEKS = Array.from({ length: 52 }, (_, week) => `2027-W${String(week + 1).padStart(2, '0')}`);

const summary = (leads: number[]) => ({
  games: leads.length,
  wins: leads.filter((lead) => lead > 0).length,
  lead: Math.round(mean(leads)),
});

const save = () => writeFileSync('src/campaign/measured.json', `${JSON.stringify(figures, null, 2)}\n`);

printRow('Chapter', 'Wins', 'Mean lead', 'Feats, unsought');
for (const chapter of chosenChapters()) {
  const ends = Array.from(
    { length: TRIES },
    (_, number) => playOn(tryAt(chapter, `measure-${number}`), {}).state,
  );
  const measured = (figures.chapters[chapter.id] = summary(ends.map(leadOf)));
  const feats = ends.filter((end) => featProgress(chapter.feat, end) >= chapter.feat.least).length;
  printRow(chapter.id, measured.wins, measured.lead, feats);
  save();
}
if (process.argv.length === 2 || process.argv.includes('weeks')) {
  const leads = WEEKS.map((week) => leadOf(playOn({ setup: weeklyChallenge(week), moves: [] }, {}).state));
  figures.weeks = { ...summary(leads), least: Math.min(...leads), most: Math.max(...leads) };
  printRow('Weeks', figures.weeks.wins, figures.weeks.lead, '');
  save();
}
