import kernel from '../dist/kernel.wasm';
import search from '../dist/search.wasm';
import { createApp } from './app.ts';

export default createApp(kernel, search);
