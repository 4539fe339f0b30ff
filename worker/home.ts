import { MEDIA_TYPES } from '../engine/answers/query.ts';
import { FORMAT_NAMES } from '../engine/formats/formats.ts';
import { type AppContext, serviceUrl } from './environment.ts';
import { text } from './respond.ts';

function examples(origin: string): string {
  return `Panal: Life-like cellular automata behind a URL.

  /v1/{start}[/{generation} | /{from}-{to}][/{view}][.{format}]

The bee colony
  curl ${origin}/v1/bees/42.txt
  curl ${origin}/v1/bees/0-150.csv
  curl ${origin}/v1/bees/5/cells
  curl ${origin}/v1/bees/5/text

Conway's Life, by name or as RLE with - for $
  curl ${origin}/v1/gosper-gun/1e9.txt
  curl ${origin}/v1/bo-2bo-3o/100.rle
  curl ${origin}/v1/acorn/analysis.txt
  curl '${origin}/v1/glider/collisions.txt?makes=block'
  curl '${origin}/v1/patterns?kind=gun'

Mini Life, a 33x33 torus
  curl '${origin}/v1/random/50.cells?seed=7'

What 1,000 random soups leave behind, and one of those soups
  curl '${origin}/v1/census.txt?soups=0-999'
  curl '${origin}/v1/soup/analysis.txt?seed=k_panal17'

Your own file: ${FORMAT_NAMES}
  curl --data-binary @pattern.rle ${origin}/v1/custom/100

Is your own program right? Send the boards that it printed, or its counts of bees
  curl --data-binary @run.txt ${origin}/v1/custom/check.txt
  curl --data-binary @counts.txt ${origin}/v1/bees/check.txt

Pictures
  curl -o gun.gif ${origin}/v1/gosper-gun.gif
  curl -o bees.svg ${origin}/v1/bees/42.svg
`;
}

function pages(origin: string): string {
  return `\nIn a browser, ${origin}/ is the playground, /learn a lesson, and /docs the reference.\n/check has a box for your program's output.\n`;
}

/** The playground for a browser, and examples for curl. */
export async function home(c: AppContext): Promise<Response> {
  const { ASSETS } = c.env;
  if (!ASSETS || !c.req.header('Accept')?.includes('text/html')) {
    return text(c, examples(serviceUrl(c)) + (ASSETS ? pages(serviceUrl(c)) : ''), {
      'Content-Type': MEDIA_TYPES.txt,
      Vary: 'Accept',
    });
  }
  const page = await ASSETS.fetch(c.req.raw);
  const response = new Response(page.body, page);
  response.headers.append('Vary', 'Accept');
  return response;
}
