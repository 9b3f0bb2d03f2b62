import { CombinedGraphQLErrors, ServerError } from '@apollo/client';
import type { ErrorCode } from './schema.generated';

export const UNKNOWN_ERROR = 'Ein unbekannter Fehler ist aufgetreten.';
export const LOAD_FAILURE = 'Daten konnten nicht geladen werden.';

/** A failure as the server words it. A payload's `UserError` fits this shape. */
export interface ApiError {
  message: string;
  code?: ErrorCode;
  field?: string | null;
}

/** What every mutation's payload has. */
export interface Outcome {
  errors: readonly ApiError[];
}

/** Carries a payload's or a REST answer's `errors` through a `throw`. */
export class RefusedError extends Error {
  readonly errors: readonly ApiError[];

  constructor(errors: readonly ApiError[]) {
    super(errors[0]?.message ?? UNKNOWN_ERROR);
    this.errors = errors;
  }
}

interface WireError extends ApiError {
  extensions?: Pick<ApiError, 'code' | 'field'>;
}

function fromWire({ message, code, field, extensions }: WireError): ApiError {
  return { message, code: extensions?.code ?? code, field: extensions?.field ?? field };
}

function errorsInBody(body: string): ApiError[] {
  try {
    return (JSON.parse(body) as { errors: WireError[] }).errors.map(fromWire);
  } catch {
    // A proxy's error page, for example.
    return [];
  }
}

/** What the server said about a failed call; empty when it never answered. */
export function serverErrors(error: unknown): readonly ApiError[] {
  if (error instanceof RefusedError) return error.errors;
  if (CombinedGraphQLErrors.is(error)) return (error.errors as WireError[]).map(fromWire);
  if (ServerError.is(error)) return errorsInBody(error.bodyText);
  return [];
}

export function hasErrorCode(error: unknown, code: ErrorCode): boolean {
  return serverErrors(error).some((entry) => entry.code === code);
}

/** Takes one kind of refusal for success, such as that a record is gone already. */
export async function tolerate(code: ErrorCode, write: Promise<unknown>) {
  try {
    await write;
  } catch (error) {
    if (!hasErrorCode(error, code)) throw error;
  }
}

/** The server's first message, else `fallback`. */
export function errorMessage(error: unknown, fallback = UNKNOWN_ERROR): string {
  return serverErrors(error)[0]?.message ?? fallback;
}

/** The first message for each field that has one. */
export function fieldErrors(errors: readonly ApiError[]): Record<string, string> {
  const messages: Record<string, string> = {};
  for (const { field, message } of errors) {
    if (field) messages[field] ??= message;
  }
  return messages;
}

/** Returns a mutation's payload, or throws its errors as a `RefusedError`. */
export function unwrap<Payload extends Outcome>(payload: Payload | null | undefined): Payload {
  if (!payload || payload.errors.length > 0) throw new RefusedError(payload?.errors ?? []);
  return payload;
}
