import { readFileSync } from 'node:fs';
import { DESKTOP, eventually } from './visitor.ts';

/** Opens the playground with a visitor's `visit`, and gives what tests do there. */
export async function openPlayground(visit, address = '/', options = DESKTOP) {
  const page = await visit(address, options);
  await page.locator('#curl:not(:empty)').waitFor();
  const player = page.locator('panal-life');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return {
    page,
    player,
    press,
    fragment: () => new URL(page.url()).hash,
    async copy(name) {
      const read = () => page.evaluate(() => navigator.clipboard.readText());
      await page.evaluate(() => navigator.clipboard.writeText(''));
      await press(name);
      await eventually(read).not.toBe('');
      return read();
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    /** @param files Their texts, by name. */
    async drop(files) {
      const dataTransfer = await page.evaluateHandle((entries) => {
        const data = new DataTransfer();
        for (const [name, text] of entries) data.items.add(new File([text], name));
        return data;
      }, Object.entries(files));
      await page.locator('body').dispatchEvent('drop', { dataTransfer });
    },
    async enter(label, text) {
      await page.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    },
  };
}
