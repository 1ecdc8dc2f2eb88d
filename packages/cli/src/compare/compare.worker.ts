import { workerData } from 'node:worker_threads';
import { serve } from '@waldo/search/workers';
import { examiner } from '../batch/examiner.js';
import { compareExport } from './comparison.js';

serve(examiner(compareExport, workerData));
