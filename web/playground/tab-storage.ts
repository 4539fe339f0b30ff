// What the playground keeps for as long as its tab is open.

/** False if storage is full or forbidden. */
export function keepInTab(key: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(`panal-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keptInTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`panal-${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}
