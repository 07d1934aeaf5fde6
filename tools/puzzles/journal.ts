import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Results by key, a line each in a file, so that a run can be stopped and taken up again. */
export function journal<T>(path: string) {
  mkdirSync(dirname(path), { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const results = new Map(lines.map((line) => JSON.parse(line) as [string, T]));
  return {
    results,
    once(key: string, work: () => T): T {
      if (!results.has(key)) {
        results.set(key, work());
        appendFileSync(path, `${JSON.stringify([key, results.get(key)])}\n`);
      }
      return results.get(key) as T;
    },
  };
}
