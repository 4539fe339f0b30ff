import { PanalError } from '../engine/errors.ts';
import { decodeFile } from '../engine/formats/decode.ts';
import { LIMITS, pastLimit } from '../engine/limits.ts';
import type { AppContext } from './environment.ts';

/** A client that is still sending does not hear a refusal, so this much is read and thrown away first. */
const MOST_DISCARDED = 16 * LIMITS.bodyBytes;

/** Hono's `bodyLimit` abandons a chunked body half read, and `wrangler dev` then fails the next request. */
async function boundedBody({ body, headers }: Request): Promise<ArrayBuffer> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const declared = Number(headers.get('Content-Length'));
  let size = 0;
  if (body && declared <= LIMITS.bodyBytes) {
    for await (const chunk of body) {
      size += chunk.length;
      if (size <= LIMITS.bodyBytes) chunks.push(chunk);
      else if (size > MOST_DISCARDED) break;
    }
  }
  if (Math.max(declared, size) <= LIMITS.bodyBytes) return new Blob(chunks).arrayBuffer();
  throw pastLimit(LIMITS, 'bodyBytes', 'The body is too long', 'Send the pattern as RLE, or use the panal command.');
}

/** The pattern that was posted, as the whole body or as the one file of a form. */
export async function postedText(c: AppContext): Promise<string> {
  const bytes = await boundedBody(c.req.raw);
  const text = decodeFile(new Uint8Array(bytes), LIMITS);
  const type = c.req.header('Content-Type') ?? '';
  // A form begins with a boundary, so a body that only claims to be one is read as it is.
  if (!/^multipart\/form-data/i.test(type) || !text.startsWith('--')) return text;

  const form = await new Response(bytes, { headers: { 'Content-Type': type } }).formData().catch(() => undefined);
  const fields = [...(form?.values() ?? [])];
  if (fields.length === 1) {
    return typeof fields[0] === 'string'
      ? fields[0]
      : decodeFile(new Uint8Array(await fields[0].arrayBuffer()), LIMITS);
  }
  throw new PanalError(
    'bad-pattern',
    `The form ${form ? `has ${fields.length} fields` : 'cannot be read'}. Send the pattern alone, with curl -F file=@file or --data-binary @file, and put parameters in the URL.`,
  );
}

/** Adds the likely cause to the refusal of a body that `curl -d` has changed. */
export function withCurlHint(error: unknown, text: string): unknown {
  if (!(error instanceof PanalError) || error.code !== 'bad-pattern' || text.includes('\n')) return error;
  return new PanalError(
    error.code,
    `${error.message} The input has no line breaks: curl -d removes them, so use --data-binary @file.`,
  );
}
