import { RefusedError, type ApiError } from '../../shared/api/errors';
import { goToLogin } from '../session/paths';

export const MAX_VIDEO_MEGABYTES = 200;

/** Sends a video as it is, and returns its id. `fetch` cannot report progress, hence XHR. */
export async function uploadVideo(file: File, onProgress: (share: number) => void) {
  if (file.size > MAX_VIDEO_MEGABYTES * 2 ** 20) {
    const message = `Das Video ist zu groß. Erlaubt sind höchstens ${MAX_VIDEO_MEGABYTES} MB.`;
    throw new RefusedError([{ code: 'TOO_LARGE', message }]);
  }
  const request = new XMLHttpRequest();
  request.open('POST', `/api/videos?${new URLSearchParams({ name: file.name })}`);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });

  if (request.status === 401) goToLogin();
  const answer = request.response as { data?: { id: number }; errors?: ApiError[] } | null;
  if (!answer?.data) throw new RefusedError(answer?.errors ?? []);
  return String(answer.data.id);
}

/** A video's length in whole seconds, if this browser can tell. */
export function measureVideo(src: string): Promise<number | undefined> {
  return new Promise((resolve) => {
    const video = Object.assign(document.createElement('video'), { preload: 'metadata', src });
    video.onerror = () => resolve(undefined);
    video.onloadedmetadata = () =>
      resolve(
        Number.isFinite(video.duration) ? Math.max(Math.round(video.duration), 1) : undefined,
      );
  });
}
