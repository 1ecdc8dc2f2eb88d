import { CAMPAIGN_JOBS } from '../campaign/jobs.js';
import { serve } from './serve.js';

serve(CAMPAIGN_JOBS.run);
