import '../common.ts';
import { PanalLife } from './element.ts';

// A page may well hold the script once for each snippet that was pasted into it.
if (!customElements.get('panal-life')) customElements.define('panal-life', PanalLife);
