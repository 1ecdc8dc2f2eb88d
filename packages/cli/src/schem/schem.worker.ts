import { workerData } from 'node:worker_threads';
import { serve } from '@waldo/search/workers';
import { examiner } from '../batch/examiner.js';
import { validateExport } from './validator.js';

serve(examiner(validateExport, workerData));
