import type { Budget } from '../budget.ts';

/** Tests a theory at ever later generations. Each yields the verdict so far, and the end means that it failed. */
export type Tests<Verdict> = Iterator<Verdict | undefined, void>;

/** No theory is tested much past this generation. */
export const FURTHEST = 2 ** 24;
/** What a theory that has a verdict is given, to be overturned with. */
const WORK_TO_OVERTURN = 1_500_000;

/** Undefined if the theory fails, or has no verdict within `work`. */
export function lookAhead<Verdict extends { readonly lookedTo: number }>(
  budget: Budget,
  work: number,
  tests: Tests<Verdict>,
): Verdict | undefined {
  let latest: IteratorResult<Verdict | undefined, void> = { value: undefined };
  const testWhile = (isWanted: (verdict: Verdict | undefined) => boolean) => (): void => {
    while (!latest.done && isWanted(latest.value)) latest = tests.next();
  };
  budget.trial(
    work,
    testWhile((verdict) => !verdict),
  );
  if (latest.value)
    budget.trial(
      WORK_TO_OVERTURN,
      testWhile((verdict) => (verdict?.lookedTo ?? 0) < FURTHEST),
    );
  return latest.done ? undefined : latest.value;
}
