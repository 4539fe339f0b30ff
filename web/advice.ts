// The engine's remedies name routes, parameters and options. Someone in a browser has buttons instead.

import type { ErrorCode } from '../engine/errors.ts';

const BETWEEN_SENTENCES = /(?<=[.?]) (?=[A-Z])/;
const URL_OR_SHELL = /\/v1\/|\w(?<!marks)=\w| --\w|\bcurl\b/;

const ADVICE: Partial<Record<ErrorCode, string>> = {
  'unknown-name': 'A start is a name from the catalogue, RLE such as bo-2bo-3o, an apgcode or random.',
  'outside-grid': 'Choose a larger grid, or none.',
  'bad-rule': 'If it is a rule table, give its .rule file.',
  'unsupported-rule': 'Choose another rule or grid.',
  'past-limit': 'Try a smaller pattern, or a part of it.',
  'memory-limit': 'A macrocell file holds far more cells than any other.',
  'bad-parameter': 'Try other settings.',
};

/** A refusal's cause, with only such remedies as work in a page. */
export function forBrowser({ code, message }: { readonly code: ErrorCode; readonly message: string }): string {
  const [cause, ...remedies] = message.split(BETWEEN_SENTENCES);
  const usable = remedies.filter((remedy) => !URL_OR_SHELL.test(remedy));
  return usable.length === remedies.length ? message : [cause, ...usable, ADVICE[code] ?? ''].join(' ').trim();
}
