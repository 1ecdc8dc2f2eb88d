import { serve } from '../workers/serve.js';
import { runEnumerationJob } from './job.js';

serve(runEnumerationJob);
