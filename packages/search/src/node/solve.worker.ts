import { runPlanJob } from '../campaign/plan-jobs.js';
import { serve } from './serve.js';

serve(runPlanJob);
