/** Loaded into a server that is being measured, to tell the benchmark its CPU time and peak memory. */
process.on('message', () => process.send?.(process.resourceUsage()));
process.on('disconnect', () => process.exit());
