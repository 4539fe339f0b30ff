import kernel from '../dist/kernel.wasm';
import { createApp } from './app.ts';
import { warmUp } from './warm-up.ts';

warmUp(kernel);

export default createApp(kernel);
