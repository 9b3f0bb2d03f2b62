import { RefusedError } from '../../shared/api/errors';
import { transfer } from '../kit/media/upload';

export const MAX_VIDEO_MEGABYTES = 200;

/** Sends a video as it is, and returns its id. */
export async function uploadVideo(file: File, onProgress: (share: number) => void) {
  if (file.size > MAX_VIDEO_MEGABYTES * 2 ** 20) {
    const message = `Das Video ist zu groß. Erlaubt sind höchstens ${MAX_VIDEO_MEGABYTES} MB.`;
    throw new RefusedError([{ code: 'TOO_LARGE', message }]);
  }
  const url = `/api/videos?${new URLSearchParams({ name: file.name })}`;
  return transfer(url, file, { method: 'POST', onProgress });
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
