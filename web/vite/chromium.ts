import { existsSync } from 'node:fs';
import path from 'node:path';

function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

/** How tests launch Chromium: CHROMIUM_BIN, else one on the PATH, else Playwright's own copy. */
export const chromiumOptions = {
  executablePath:
    process.env.CHROMIUM_BIN ||
    findOnPath(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']),
  args: [
    '--disable-background-networking',
    // Blocks the outside world. A test stubs what it needs of it with `route`.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
