/** Every reason for which Panal refuses, with its HTTP status. The codes are stable. */
export const ERROR_STATUS = {
  'bad-parameter': 400,
  'unknown-parameter': 400,
  'bad-pattern': 400,
  'bad-rule': 400,
  'unknown-name': 404,
  'unknown-route': 404,
  'unknown-format': 404,
  'wrong-method': 405,
  'body-too-large': 413,
  'url-too-long': 414,
  'unsupported-rule': 422,
  'unsupported-pattern': 422,
  'outside-grid': 422,
  'past-limit': 422,
  'work-limit': 422,
  'memory-limit': 422,
  'too-many-requests': 429,
  'internal-error': 500,
  'unsupported-format': 501,
  'too-many-uploads': 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** What to do about a refusal. A page has no parameters and no command to offer, so it may have words of its own. */
export type Remedy = string | { readonly api: string; readonly page: string };

/** A refusal. Its message names the cause, where it is, and the remedy. */
export class PanalError extends Error {
  override readonly name = 'PanalError';
  readonly #reason: string;
  readonly #remedy: Remedy;

  /** @param reason May end in a remedy that anyone can follow. */
  constructor(
    readonly code: ErrorCode,
    reason: string,
    remedy: Remedy = '',
  ) {
    super(worded(reason, remedy, 'api'));
    this.#reason = reason;
    this.#remedy = remedy;
  }

  /** The message for someone who has buttons, and no URL or shell. */
  get inPage(): string {
    return worded(this.#reason, this.#remedy, 'page');
  }

  /** The same refusal, after words that say where it arose. */
  within(place: string): PanalError {
    return new PanalError(this.code, `${place} ${this.#reason}`, this.#remedy);
  }
}

function worded(reason: string, remedy: Remedy, host: 'api' | 'page'): string {
  const words = typeof remedy === 'string' ? remedy : remedy[host];
  return words ? `${reason} ${words}` : reason;
}
