import '../common.ts';

export { hashSoup } from '../../engine/starts/hash-soup.ts';
