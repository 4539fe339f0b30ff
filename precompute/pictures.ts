import { answer, parseQuery } from '../engine/answers/ask.ts';
import { PICTURE_TABLE, TABLED_FORMATS } from '../engine/answers/picture-table.ts';
import type { Body } from '../engine/answers/query.ts';
import type { Resources } from '../engine/answers/subject.ts';
import { Budget } from '../engine/budget.ts';

/** Every catalogue pattern's default pictures, by their paths among the static files, as the service would draw them. */
export function* tabledPictures(resources: Resources): Generator<[path: string, contents: Body]> {
  for (const { name } of resources.catalogue.entries) {
    for (const format of TABLED_FORMATS) {
      const { body } = answer(parseQuery({ start: name, path: [], format, origin: '' }), resources, new Budget());
      yield [`${PICTURE_TABLE}/${name}.${format}`, body];
    }
  }
}
