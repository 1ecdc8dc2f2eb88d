import { workerData } from 'node:worker_threads';
import { serve } from '@waldo/search/workers';
import { examiner } from '../batch/examiner.js';
import { verifyExport } from './verdict.js';

serve(examiner(verifyExport, workerData));
