import { runPlanJob } from '../solve/jobs.js';
import { serve } from './serve.js';

serve(runPlanJob);
