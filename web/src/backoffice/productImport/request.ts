import { RefusedError, type ApiError } from '../../shared/api/errors';
import { refuseIfLarger, sendFile } from '../kit/media/sendFile';

export const MAXIMUM_MEGABYTES = 20;

/** The schema's `ProductImport`. A file is too large for GraphQL, so it comes over REST. */
export interface Report {
  headerRow: number;
  columns: { heading: string; example: string; field: string }[];
  fields: string[];
  created: number;
  updated: number;
  unchanged: number;
  newCategories: string[];
  rows: {
    row: number;
    isNew: boolean;
    values: string[];
    changes: { field: string; before: string; after: string }[];
  }[];
  skippedRows: number[];
  problems: { row: number; field: string; message: string }[];
  problemCount: number;
  menuId: number | null;
}

export interface ImportOptions {
  isDryRun?: boolean;
  headerRow?: number | null;
  columns?: string[];
  defaultTax?: string | null;
  menu?: string;
  newMenuName?: string;
}

export interface Progress {
  stage: 'sending' | 'checking' | 'storing';
  done: number;
  total: number;
}

/** The answer is a line for each step, then one with the report or the errors. */
interface Line {
  progress?: { done: number; total: number };
  data?: Report;
  errors?: ApiError[];
}

function lastLine(text: string): Line {
  try {
    return JSON.parse(text.split('\n').at(-2) ?? '{}') as Line;
  } catch {
    // A proxy's error page, for example.
    return {};
  }
}

export async function sendImport(
  file: Blob,
  options: ImportOptions,
  onProgress: (progress: Progress) => void,
): Promise<Report> {
  refuseIfLarger(file, MAXIMUM_MEGABYTES);
  const given = Object.entries(options).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));

  const request = new XMLHttpRequest();
  request.open('POST', `/api/products/import?${query.toString()}`);
  request.setRequestHeader('Accept', 'application/x-ndjson');
  request.upload.onprogress = ({ loaded, total }) =>
    onProgress({ stage: loaded < total ? 'sending' : 'checking', done: loaded, total });
  request.onprogress = () => {
    const { progress } = lastLine(request.responseText);
    if (progress) onProgress({ stage: 'storing', ...progress });
  };
  await sendFile(request, file);
  const { data, errors = [] } = lastLine(request.responseText);
  if (!data) throw new RefusedError(errors);
  return data;
}
