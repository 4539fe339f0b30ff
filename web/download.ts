/** A file that lies beside this script, which may be on another site than the page. */
export async function download(file: string): Promise<Response> {
  const url = new URL(file, import.meta.url);
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`${url} could not be loaded. Check the connection, and the page's Content-Security-Policy.`);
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
