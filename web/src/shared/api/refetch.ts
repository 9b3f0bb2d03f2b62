/** What it takes to say that a query has failed, and to offer another try. */
export interface Refetchable {
  error?: unknown;
  loading: boolean;
  refetch: () => Promise<unknown>;
}

/** Loads a query again and never rejects, since a failure arrives as the query's next error. */
export async function refetchQuietly(query: { refetch: () => unknown }): Promise<void> {
  try {
    await query.refetch();
  } catch {
    // Whoever shows the query reports it.
  }
}
