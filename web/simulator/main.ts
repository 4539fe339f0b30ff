import { serve } from '../thread.ts';
import { Simulator } from './simulator.ts';

serve((supplies) => new Simulator(supplies));
