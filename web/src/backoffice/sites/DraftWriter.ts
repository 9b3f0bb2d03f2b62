import { serverErrors } from '../../shared/api/errors';

interface Revised {
  revision: number;
}

/** Stores values as the draft. Without a revision it overwrites whatever is there. */
type Send<Values> = (values: Values, revision?: number) => Promise<Revised>;

/**
 * Sends the writes of one page strictly in turn, each with the revision that the one before led to,
 * so that only someone else's change is ever taken for a conflict.
 */
export class DraftWriter<Values> {
  #queue: Promise<unknown> = Promise.resolve();
  #revision: number;
  #stored: Values;
  /** Sent without an answer, so it may or may not be stored. */
  #unconfirmed?: Values;
  readonly #send: Send<Values>;

  constructor(revision: number, stored: Values, send: Send<Values>) {
    this.#revision = revision;
    this.#stored = stored;
    this.#send = send;
  }

  save(values: Values) {
    return this.#inTurn(async () => {
      // The server accepts a repeated save, and so tells the revision that the lost answer held.
      if (this.#unconfirmed) await this.#store(this.#unconfirmed, this.#revision);
      if (values !== this.#stored) await this.#store(values, this.#revision);
    });
  }

  overwrite(values: Values) {
    return this.#inTurn(() => this.#store(values));
  }

  /** Runs another request about the page, and goes on from the revision that it answers with. */
  run<Page extends Revised>(request: (revision: number) => Promise<Page>) {
    return this.#inTurn(async () => {
      const page = await request(this.#revision);
      this.#revision = page.revision;
      return page;
    });
  }

  /** Notes that the server holds these values. */
  adopt(values: Values) {
    this.#stored = values;
    this.#unconfirmed = undefined;
  }

  async #store(values: Values, revision?: number) {
    try {
      this.#revision = (await this.#send(values, revision)).revision;
      this.adopt(values);
    } catch (error) {
      this.#unconfirmed = serverErrors(error).length > 0 ? undefined : values;
      throw error;
    }
  }

  #inTurn<Result>(task: () => Promise<Result>) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
