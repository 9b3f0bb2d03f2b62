import { RefusedError, type ApiError } from '../../shared/api/errors';
import type { ContactRequest } from './request';

function toFormData({ upload, date, hasAcceptedPrivacy, ...texts }: ContactRequest): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(texts)) form.append(name, value);
  // Noon is the same day in the shop's time zone, wherever the visitor is.
  if (date) form.append('date', new Date(`${date}T12:00:00Z`).toUTCString());
  for (const file of upload) form.append('upload[]', file);
  return form;
}

/** Throws a `RefusedError` when the server says what is wrong. */
export async function sendRequest(request: ContactRequest): Promise<void> {
  const response = await fetch('/api/custom/forms', { method: 'POST', body: toFormData(request) });
  if (response.ok) return;
  const { errors } = (await response.json()) as { errors: ApiError[] };
  throw new RefusedError(errors);
}
