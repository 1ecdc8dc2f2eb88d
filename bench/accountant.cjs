// Loaded into a timed process, since Node cannot ask what a child has used. Workers load it too.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
}
