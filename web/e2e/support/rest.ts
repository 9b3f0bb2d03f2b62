/** A REST record: every one has an id, and tests name the other fields that they read. */
export type Row = { id: number } & Record<string, unknown>;

/** Calls /api for a test's set-up and checks. Any refusal throws. */
export class RestClient {
  constructor(
    private readonly origin: string,
    private readonly token?: string,
  ) {}

  get<Data = Row>(path: string) {
    return this.send<Data>('GET', `/api${path}`);
  }

  post<Data = Row>(path: string, body: unknown = {}) {
    return this.send<Data>('POST', `/api${path}`, body);
  }

  put<Data = Row>(path: string, body: unknown) {
    return this.send<Data>('PUT', `/api${path}`, body);
  }

  delete(path: string) {
    return this.send<unknown>('DELETE', `/api${path}`);
  }

  graphql<Data>(query: string, variables?: Record<string, unknown>) {
    return this.send<Data>('POST', '/graphql', { query, variables });
  }

  /** The first row of a list that has all of `fields`. */
  async find(path: string, fields: Record<string, unknown>): Promise<Row> {
    const rows = await this.get<Row[]>(path);
    const wanted = Object.entries(fields);
    const row = rows.find((candidate) => wanted.every(([key, value]) => candidate[key] === value));
    if (!row) throw new Error(`${path} has no row with ${JSON.stringify(fields)}`);
    return row;
  }

  private async send<Data>(method: string, path: string, body?: unknown): Promise<Data> {
    const response = await fetch(this.origin + path, {
      method,
      headers: {
        'Content-Type': 'application/json',
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const answer = JSON.parse(text || '{}') as { data: Data; errors?: unknown[] };
    if (!response.ok || answer.errors?.length) {
      throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    }
    return answer.data;
  }
}
