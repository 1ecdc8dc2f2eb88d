import { serve } from '../workers/index.js';
import { runOptimizeJob } from './job.js';

serve(runOptimizeJob);
