// A build's files lie together in a folder named after it, and are only ever asked for from beside
// the script that wants them. So a page that stays open through a deploy never mixes two builds.

export function failureToLoad(url: URL): Error {
  const causes =
    "Check the connection and the page's Content-Security-Policy, or reload the page in case Panal was updated.";
  return new Error(`${url} could not be loaded. ${causes}`);
}

/** A file that lies beside this script, which may be on another site than the page. */
export async function download(file: string): Promise<Response> {
  const url = new URL(file, import.meta.url);
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw failureToLoad(url);
}

/** Loads once for all who ask. A failure is not kept, since the connection may come back. */
export function shared<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
