export { type Handler, inProcessPool, JobLost, type Pool } from '../core/pool.js';
export { workerScript } from './script.js';
export { serve } from './serve.js';
export { threadsFor } from './thread-pool.js';
export { ThreadPool, type ThreadPoolOptions } from './threads.js';
