import { bodyLimit } from 'hono/body-limit';
import { PanalError } from '../engine/errors.ts';
import { LIMITS, pastLimit } from '../engine/limits.ts';
import type { AppContext } from './environment.ts';

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => {
    throw pastLimit(LIMITS, 'bodyBytes', 'The body is too long', 'Send the pattern as RLE, or use the panal command.');
  },
});

/** The pattern that was posted, as the whole body or as the one file of a form. */
export async function postedText(c: AppContext): Promise<string> {
  await limitBody(c, async () => {});
  const bytes = await c.req.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  const type = c.req.header('Content-Type') ?? '';
  // No pattern format begins with a boundary, so a body that only claims to be a form is read as it is.
  if (!/^multipart\/form-data/i.test(type) || !text.startsWith('--')) return text;

  const form = await new Response(bytes, { headers: { 'Content-Type': type } }).formData().catch(() => undefined);
  const fields = [...(form?.values() ?? [])];
  if (fields.length === 1) return typeof fields[0] === 'string' ? fields[0] : fields[0].text();
  throw new PanalError(
    'bad-pattern',
    `The form ${form ? `has ${fields.length} fields` : 'cannot be read'}. Send the pattern alone, with curl -F file=@file or --data-binary @file, and put parameters in the URL.`,
  );
}
