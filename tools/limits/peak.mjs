/** Loaded before the command: at its exit, writes its peak memory and processor time to file descriptor 3. */
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

if (isMainThread) {
  process.on('exit', () => {
    // On Linux, `maxRSS` starts from the parent's peak.
    const own = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1];
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const megabytes = Number(own || maxRSS) / 1024;
    const seconds = (userCPUTime + systemCPUTime) / 1e6;
    writeSync(3, `${seconds.toFixed(1)} s | ${Math.round(megabytes)} MB`);
  });
}
