// The script of the page, which its workers run too. No module may touch the document as it loads.
import { expose } from 'comlink';
import { startPage } from './screen/start.js';
import { TASKS } from './workers/tasks.js';

if (typeof document === 'undefined') expose(TASKS);
else void startPage();
