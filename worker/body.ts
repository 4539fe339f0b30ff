import type { Budget } from '../engine/budget.ts';
import { PanalError } from '../engine/errors.ts';
import { decodeFile } from '../engine/formats/decode.ts';
import { LIMITS, pastLimit } from '../engine/limits.ts';
import type { AppContext } from './environment.ts';
import { fileIn } from './form.ts';
import { metered } from './metered.ts';
import { Upload } from './upload.ts';

/** A client that is still sending does not hear a refusal, so this much is read and thrown away first. */
const MOST_DISCARDED = 16 * LIMITS.bodyBytes;

/** `metered`, for the pattern that was posted as the whole body or as the one file of a form. */
export async function meteredPost(c: AppContext, work: (file: string, budget: Budget) => Response): Promise<Response> {
  const upload = new Upload();
  try {
    await receive(c.req.raw, upload);
    return await metered(c, (budget) => {
      const type = c.req.header('Content-Type');
      const file = decodeFile(fileIn(upload.bytes(), type), budget);
      try {
        return work(file, budget);
      } catch (error) {
        // `curl -d` calls its body a form.
        throw type?.includes('json') ? error : withCurlHint(error, file);
      }
    });
  } finally {
    upload.drop();
  }
}

/** Hono's `bodyLimit` abandons a chunked body half read, and `wrangler dev` then fails the next request. */
async function receive({ body, headers }: Request, upload: Upload): Promise<void> {
  const declared = Number(headers.get('Content-Length'));
  let size = 0;
  if (body && declared <= LIMITS.bodyBytes) {
    for await (const chunk of body) {
      size += chunk.length;
      if (size <= LIMITS.bodyBytes) upload.append(chunk);
      else if (size <= MOST_DISCARDED) upload.drop();
      else break;
    }
  }
  if (Math.max(declared, size) <= LIMITS.bodyBytes) return;
  throw pastLimit(LIMITS, 'bodyBytes', 'The body is too long', 'Send the pattern as RLE, or use the panal command.');
}

/** Adds the likely cause to the refusal of a body that `curl -d` has changed. */
function withCurlHint(error: unknown, text: string): unknown {
  if (!(error instanceof PanalError) || error.code !== 'bad-pattern' || text.includes('\n')) return error;
  return new PanalError(
    error.code,
    `${error.message} The input has no line breaks: curl -d removes them, so use --data-binary @file.`,
  );
}
