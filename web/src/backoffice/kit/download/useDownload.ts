import { useState } from 'react';
import { useErrorEntry } from '../../../shared/api/errorEntries';
import { errorMessage, RefusedError, type ApiError } from '../../../shared/api/errors';
import { goToLogin } from '../../session/paths';
import { saveFile } from './saveFile';

/** Unlike a plain link, this throws what the server refuses instead of saving it as the file. */
async function download(path: string, body?: object) {
  const response = await fetch(
    `/api${path}`,
    body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    },
  );
  if (response.status === 401) goToLogin();
  if (!response.ok) {
    const answer = (await response.json()) as { errors: ApiError[] };
    throw new RefusedError(answer.errors);
  }
  const disposition = response.headers.get('Content-Disposition') ?? '';
  saveFile(await response.blob(), /filename="(.+)"/.exec(disposition)?.[1] ?? '');
}

/**
 * Saves the file at a path below /api, posting `body` if there is one. A failure shows until another
 * path is asked for.
 */
export function useDownload(path: string, body?: object) {
  const [isLoading, setLoading] = useState(false);
  const [failure, setFailure] = useState<{ path: string; error: unknown }>();

  function start() {
    setLoading(true);
    setFailure(undefined);
    void download(path, body)
      .catch((error: unknown) => setFailure({ path, error }))
      .finally(() => setLoading(false));
  }

  const error = failure?.path === path ? failure.error : undefined;
  const message = errorMessage(error, 'Die Datei konnte nicht erstellt werden.');
  useErrorEntry({ error, refetch: start }, message);
  return { start, isLoading };
}
