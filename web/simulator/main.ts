import '../common.ts';
import { serve } from '../thread.ts';
import { Simulator } from './simulator.ts';

serve((files) => new Simulator(files));
