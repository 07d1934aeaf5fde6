/** Averages models that were fitted side by side from one start, which cancels some of the noise in each. */
import { readFileSync, writeFileSync } from 'node:fs';
import { loadModel, PARAMETERS, storeModel, type StoredModel } from '../../src/coach/evaluation/model';
import { mean } from '../measure/statistics';

const [out, ...files] = process.argv.slice(2);
if (!out || files.length < 2) throw new Error('Name the file to write, and then two or more models.');
const models = files.map((file) => loadModel(JSON.parse(readFileSync(file, 'utf8')) as StoredModel));
const average = Float64Array.from({ length: PARAMETERS }, (_, at) =>
  mean(models.map((model) => model[at] ?? 0)),
);
writeFileSync(out, `${JSON.stringify(storeModel(average))}\n`);
