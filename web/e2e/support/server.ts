import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RestClient } from './rest';

const binary = process.env.THEKE_BIN ?? path.resolve(import.meta.dirname, '../../../bin/theke');

const PASSWORD = 'ein-langes-testpasswort';

export interface ServerOptions {
  /** Whether to fill the database with the demo shop. True when missing. */
  demo?: boolean;
  env?: Record<string, string>;
  /** Carries on with the data of a server that was killed. */
  dataDir?: string;
}

export interface Credentials {
  username: string;
  password: string;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Starts the real binary on a free port, with a database of its own. */
export async function startServer(options: ServerOptions = {}) {
  const { demo = true, env } = options;
  const dataDir = options.dataDir ?? mkdtempSync(path.join(tmpdir(), 'theke-e2e-'));
  const flags = ['--rate-limits', 'off', '--listen', '127.0.0.1:0', '--data', dataDir];
  const child = spawn(binary, ['serve', ...flags, ...(demo ? ['--demo'] : [])], {
    env: { ...process.env, ...env },
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (output += chunk));
  await once(child, 'spawn');
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  /** Waits until the server has printed `pattern`, and returns its first group. */
  async function printed(pattern: RegExp): Promise<string> {
    while (isRunning()) {
      const match = pattern.exec(output);
      if (match) return match[1] ?? match[0];
      await sleep(50);
    }
    throw new Error(`The server ended without printing ${pattern}:\n${output}`);
  }

  /** Runs another `theke` command on this server's data, and returns what it prints. */
  function run(args: string[], input?: string): string {
    return execFileSync(binary, [...args, '--data', dataDir], { input, encoding: 'utf8' }).trim();
  }

  const url = await printed(/Theke läuft auf (http:\S+)\s/);
  let userCount = 0;
  let adminApi: RestClient | undefined;

  function createUser(role: string, branch?: string): Credentials {
    const username = `test-${++userCount}`;
    const scope = branch ? ['--branch', branch] : [];
    run(['user', 'create', username, '--role', role, ...scope, '--password-stdin'], PASSWORD);
    return { username, password: PASSWORD };
  }

  /** Ends the server without warning, and keeps its data. */
  async function kill() {
    if (!isRunning()) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  return {
    url,
    dataDir,
    printed,
    run,
    createUser,
    kill,

    /** REST as an administrator. On an empty server its first use creates one. */
    get api(): RestClient {
      if (!adminApi) {
        const username = demo ? 'admin' : createUser('ROLE_ADMIN').username;
        adminApi = new RestClient(url, run(['token', 'create', username]));
      }
      return adminApi;
    },

    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
