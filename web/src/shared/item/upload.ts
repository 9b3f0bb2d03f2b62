import { fill } from '../format/text';

/** A file on the server. The hash proves that this browser sent it. */
export interface Upload {
  id: string;
  version: number;
  publicHash: string;
  name: string;
}

interface UploadResponse {
  data?: { id: number; version: number; publicHash: string };
}

export const maximumMegabytes = 15;

export const imageExtensions = ['jpg', 'jpeg', 'png', 'gif'];

export const fileExtensions = [
  ...['txt', 'csv', 'gif', 'jpg', 'jpeg', 'png', 'svg', 'mp4', 'mpeg', 'webm', 'zip', 'pdf'],
  ...['doc', 'docx', 'xls', 'xlsx', 'ppt', 'pptx'],
];

const messages = {
  refused:
    'Die ausgewählte Datei "{file}" kann nicht verarbeitet werden. Möglicherweise ist die Datei zu groß oder der Dateityp wird nicht erkannt.',
  interrupted:
    'Die Datei "{file}" konnte nicht übertragen werden. Bitte versuchen Sie es gleich noch einmal.',
};

export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

export function previewUrl({ publicHash, id, version }: Upload): string {
  return `/upload/${publicHash}/preview/${id}-${version}.jpg`;
}

/** Sends a file to the server. A failure comes back as a message for the customer. */
export async function uploadFile(
  file: File,
  extensions: readonly string[],
): Promise<{ upload: Upload } | { error: string }> {
  const failure = (message: string) => ({ error: fill(message, { file: file.name }) });
  if (!hasExtension(file.name, extensions) || file.size > maximumMegabytes * 2 ** 20) {
    return failure(messages.refused);
  }
  try {
    const response = await fetch('/api/uploads', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ data: await readAsDataUrl(file), name: file.name, origin: 'order' }),
    });
    if (response.status === 429 || response.status >= 500) return failure(messages.interrupted);
    const { data } = response.ok ? ((await response.json()) as UploadResponse) : {};
    if (!data) return failure(messages.refused);
    const { id, version, publicHash } = data;
    return { upload: { id: String(id), version, publicHash, name: file.name } };
  } catch {
    return failure(messages.interrupted);
  }
}

export function readAsDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
