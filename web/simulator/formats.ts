// The readers of files, without the compiler of rule tables, which is in `extras.ts`.

import '../common.ts';

export { readAnyFormat as readPattern } from '../../engine/formats/find-pattern.ts';
