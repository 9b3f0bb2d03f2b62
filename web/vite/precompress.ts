import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Plugin } from 'vite';

const gzip = promisify(zlib.gzip);
const brotli = promisify(zlib.brotliCompress);

const textAsset = /\.(css|html|js|json|mjs|svg|txt)$/;

// The two highest qualities take ten times as long and save a few per cent.
const brotliOptions = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } };

async function compress(file: string) {
  const content = await readFile(file);
  await writeFile(`${file}.gz`, await gzip(content, { level: 9 }));
  await writeFile(`${file}.br`, await brotli(content, brotliOptions));
}

/** Writes FILE.gz and FILE.br beside every text asset, so the server never compresses them. */
export function precompress(): Plugin {
  let outDir: string;
  return {
    name: 'theke:precompress',
    apply: 'build',
    configResolved(config) {
      outDir = config.build.outDir;
    },
    closeBundle: {
      // The service worker is written in this hook too.
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const files = await readdir(outDir, { recursive: true });
        const texts = files.filter((file) => textAsset.test(file));
        await Promise.all(texts.map((file) => compress(path.join(outDir, file))));
      },
    },
  };
}
