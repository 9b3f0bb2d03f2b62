import { RefusedError } from '../../../shared/api/errors';
import { goToLogin } from '../../session/paths';

export function refuseIfLarger(file: Blob, megabytes: number, subject = 'Die Datei') {
  if (file.size <= megabytes * 2 ** 20) return;
  const message = `${subject} ist zu groß. Erlaubt sind höchstens ${megabytes} MB.`;
  throw new RefusedError([{ code: 'TOO_LARGE', message }]);
}

/** Resolves once the request has ended in any way. `fetch` reports no progress, hence XHR. */
export async function sendFile(request: XMLHttpRequest, file: Blob) {
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 401) goToLogin();
}
