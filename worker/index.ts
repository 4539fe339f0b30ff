import kernel from '../dist/kernel.wasm';
import { createApp } from './app.ts';

export default createApp(kernel);
