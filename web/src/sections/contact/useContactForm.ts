import { useRef, useState } from 'react';
import { serverErrors, type ApiError } from '../../shared/api/errors';
import { emptyRequest, invalidFields, type ContactRequest, type Subject } from './request';
import { sendRequest } from './sendRequest';

type FieldName = keyof ContactRequest;

/** A failure holds those of the server's errors that a visitor can act on. */
type Progress =
  { state: 'editing' | 'sending' | 'sent' } | { state: 'failed'; errors: readonly ApiError[] };

/** The contact form's state. A failure keeps everything that was typed and chosen. */
export function useContactForm(initialSubject: Subject) {
  const [request, setRequest] = useState(() => emptyRequest(initialSubject));
  const [visited, setVisited] = useState<FieldName[]>([]);
  const [refused, setRefused] = useState<ApiError['field'][]>([]);
  const [progress, setProgress] = useState<Progress>({ state: 'editing' });
  // Two submits can arrive before the button has been drawn as disabled.
  const isSending = useRef(false);
  const invalid = invalidFields(request);

  function change(changes: Partial<ContactRequest>) {
    setRequest((earlier) => ({ ...earlier, ...changes }));
    setRefused((fields) => fields.filter((field) => field && !(field in changes)));
    if (progress.state === 'sent') setProgress({ state: 'editing' });
  }

  async function submit() {
    if (isSending.current || invalid.length > 0) return;
    isSending.current = true;
    setProgress({ state: 'sending' });
    try {
      await sendRequest(request);
      setRequest(emptyRequest(initialSubject));
      setVisited([]);
      setRefused([]);
      setProgress({ state: 'sent' });
    } catch (error) {
      const errors = serverErrors(error).filter(
        ({ field, code }) => field || code === 'RATE_LIMITED',
      );
      setRefused(errors.map(({ field }) => field?.split('.')[0]));
      setProgress({ state: 'failed', errors });
    } finally {
      isSending.current = false;
    }
  }

  return {
    request,
    progress,
    isValid: invalid.length === 0,
    change,
    changeSubject: (subject: Subject) => change({ subject, date: '', upload: [] }),
    visit: (name: FieldName) => setVisited((names) => [...new Set([...names, name])]),
    isMarked: (name: FieldName) =>
      refused.includes(name) || (visited.includes(name) && invalid.includes(name)),
    submit,
  };
}
