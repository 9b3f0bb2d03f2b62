import { RefusedError, type ApiError } from '../../../shared/api/errors';
import { maximumMegabytes, readAsDataUrl } from '../../../shared/item/upload';
import { libraries, type MediaKind } from './library';
import { refuseIfLarger, sendFile } from './sendFile';

interface UploadOptions {
  /** The record whose content the file replaces. */
  replaces?: string;
  onProgress: (share: number) => void;
}

/** Sends a file to a library and returns its id. */
export async function upload(kind: MediaKind, file: File, options: UploadOptions): Promise<string> {
  const { replaces, onProgress } = options;
  refuseIfLarger(file, maximumMegabytes);
  const data = await readAsDataUrl(file);
  const { endpoint } = libraries[kind];
  const body = JSON.stringify(replaces ? { data } : { data, name: file.name });
  return transfer(
    replaces ? `${endpoint}/${replaces}` : endpoint,
    new Blob([body], { type: 'application/json' }),
    { method: replaces ? 'PUT' : 'POST', onProgress },
  );
}

/** Returns the id of the record that the server answers with.  */
export async function transfer(
  url: string,
  body: Blob,
  { method, onProgress }: { method: string; onProgress: UploadOptions['onProgress'] },
): Promise<string> {
  const request = new XMLHttpRequest();
  request.open(method, url);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await sendFile(request, body);
  const answer = request.response as { data?: { id: number }; errors?: ApiError[] } | null;
  if (!answer?.data) throw new RefusedError(answer?.errors ?? []);
  return String(answer.data.id);
}
