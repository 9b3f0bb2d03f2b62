/** The subjects by their name in addresses (`/kontakt?subject=jobs`) and in content. */
export const subjects = {
  event: 'Festeinrichtung',
  jobs: 'Jobs/Karriere/Stellen',
  other: 'Sonstiges',
} as const;

export type Subject = (typeof subjects)[keyof typeof subjects];

export function subjectFor(name: string | null): Subject {
  return name === 'jobs' || name === 'other' ? subjects[name] : subjects.event;
}

export interface ContactRequest {
  subject: Subject;
  firstName: string;
  lastName: string;
  phone: string;
  email: string;
  /** `YYYY-MM-DD`, or empty. */
  date: string;
  comment: string;
  upload: File[];
  /** Never sent. */
  hasAcceptedPrivacy: boolean;
}

export const MAX_WORDS = 200;

export function emptyRequest(subject: Subject): ContactRequest {
  const texts = { firstName: '', lastName: '', phone: '', email: '', date: '', comment: '' };
  return { subject, ...texts, upload: [], hasAcceptedPrivacy: false };
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

const lengthOf = (text: string) => [...text.trim()].length;

/** The server applies the same rules; both are tested with domain/testdata/contact_form.json. */
export function invalidFields(request: ContactRequest): (keyof ContactRequest)[] {
  const isValid: Record<keyof ContactRequest, boolean> = {
    subject: Object.values(subjects).includes(request.subject),
    firstName: lengthOf(request.firstName) >= 2,
    lastName: lengthOf(request.lastName) >= 2,
    phone: lengthOf(request.phone) >= 6,
    email: /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(request.email.trim()),
    date: request.subject !== subjects.event || request.date !== '',
    comment: countWords(request.comment) <= MAX_WORDS,
    upload: request.subject !== subjects.jobs || request.upload.length > 0,
    hasAcceptedPrivacy: request.hasAcceptedPrivacy,
  };
  return (Object.keys(isValid) as (keyof ContactRequest)[]).filter((name) => !isValid[name]);
}
