import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Gives `work` a built app: the folder named, or else that commit, built with today's packages in a temporary folder. */
export async function withBuildOf(name: string, work: (folder: string) => Promise<void>): Promise<void> {
  if (existsSync(join(name, 'index.html'))) return work(name);
  const cwd = mkdtempSync(join(tmpdir(), 'carnegie-solo-'));
  try {
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), name], { stdio: 'inherit' });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd, stdio: 'inherit' });
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd });
    await work(join(cwd, 'dist'));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
