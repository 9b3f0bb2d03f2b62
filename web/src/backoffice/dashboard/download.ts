import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { RefusedError, type ApiError } from '../../shared/api/errors';
import { goToLogin } from '../session/paths';

const KEEP_FILE_MS = 60_000;

/** Unlike a plain link, this throws what the server refuses instead of saving it as the file. */
async function download(path: string) {
  const response = await fetch(`/api${path}`);
  if (response.status === 401) goToLogin();
  if (!response.ok) {
    const answer = (await response.json()) as { errors: ApiError[] };
    throw new RefusedError(answer.errors);
  }
  const link = document.createElement('a');
  link.download =
    /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** Saves the file at a path below /api. */
export function useDownload(path: string) {
  const [isLoading, setLoading] = useState(false);
  function start() {
    setLoading(true);
    void attempt('Die Datei konnte nicht erstellt werden.', () => download(path)).finally(() =>
      setLoading(false),
    );
  }
  return { start, isLoading };
}
