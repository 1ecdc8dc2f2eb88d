import { runJob } from '../campaign/jobs.js';
import { serve } from './serve.js';

serve(runJob);
