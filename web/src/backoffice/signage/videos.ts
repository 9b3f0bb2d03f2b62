import { refuseIfLarger } from '../kit/media/sendFile';
import { transfer } from '../kit/media/upload';

export const MAX_VIDEO_MEGABYTES = 200;

/** Sends a video as it is, and returns its id. */
export async function uploadVideo(file: File, onProgress: (share: number) => void) {
  refuseIfLarger(file, MAX_VIDEO_MEGABYTES, 'Das Video');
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
