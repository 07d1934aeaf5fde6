import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Failure, print, systemCause, type Command } from './command';
import { parseFlags, countFlag } from './flags';

// A browser keeps saved games by address, so these two never change.
const HOST = '127.0.0.1';
const PORT = 4735;

function listenFailure(error: unknown, port: number): Failure {
  if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
    return new Failure(`Cannot serve on port ${port}: ${systemCause(error)}.`);
  return new Failure(
    `Port ${port} is already in use. If Carnegie Solo is running there, open http://${HOST}:${port}/\n` +
      'Otherwise stop the program that holds the port. You can choose another with --port N, but your\n' +
      'browser keeps saved games by address, so games saved at this one will not show there.',
  );
}

/** No request, however odd, may stop the server. */
function filesIn(folder: string): RequestListener {
  // `dev` looks at the disk for each request and has browsers revalidate, so an upgrade shows at once.
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // A server may answer a range with the whole file. The app's are small, and sirv does not check a range.
    delete request.headers.range;
    try {
      send(request, response);
    } catch {
      response.statusCode = 400;
      response.end();
    }
  };
}

export const serve: Command = {
  usage: '[--port N]',
  summary: `Serves the game at http://${HOST}:${PORT}/, to this computer only.`,
  async run(args) {
    const { values } = parseFlags({ args, options: { port: { type: 'string', default: String(PORT) } } });
    const port = countFlag('port', values.port, 0, 65535);
    // The bundle runs from lib/, beside dist/.
    const app = join(fileURLToPath(import.meta.url), '../../dist');
    if (!existsSync(join(app, 'index.html')))
      throw new Failure(`The app is not built: ${app} has no index.html. Run "npm run build".`);

    const server = createServer(filesIn(app)).listen(port, HOST);
    await once(server, 'listening').catch((error) => Promise.reject(listenFailure(error, port)));
    print(`Carnegie Solo is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
    print('Open that address in a browser. Ctrl+C stops the server.');
    return 0;
  },
};
