import '../common.ts';

export { readPattern } from '../../engine/formats/read.ts';
