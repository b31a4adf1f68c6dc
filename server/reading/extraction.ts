import { Worker } from 'node:worker_threads';
import { assetPath } from '../support/assets';
import type { Answer, Job } from './formats/messages';
import { LIMITS, MB } from './limits';

const IDLE_MS = 5000;
const WATCH_MS = 50;

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Has a thread of its own get the text out of a file, one file at a time. Only from outside can a
 * library be stopped when it spins or swells. The thread stays for a while, for the next file.
 */
export function extract(job: Job, seconds: number): Promise<Answer> {
  const answer = queue.then(() => run(job, seconds));
  queue = answer.catch(() => undefined);
  return answer;
}

function run(job: Job, seconds: number): Promise<Answer> {
  clearTimeout(idle);
  const thread = (worker ??= start());
  const deadline = performance.now() + seconds * 1000;
  const memoryCeiling = process.memoryUsage.rss() + LIMITS.memoryBytes;
  return new Promise((resolve) => {
    const finish = (answer: Answer): void => {
      clearInterval(watch);
      thread.off('message', finish).off('error', fail).unref();
      idle = setTimeout(stop, IDLE_MS).unref();
      resolve(answer);
    };
    const abort = (answer: Answer): void => {
      stop();
      finish(answer);
    };
    const fail = ({ code, message }: NodeJS.ErrnoException): void =>
      abort({
        fault: {
          code: code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'damaged',
          detail: message,
        },
      });
    // A thread's own limit covers its heap, but not the buffers into which streams are inflated.
    const watch = setInterval(() => {
      if (performance.now() > deadline) abort({ fault: { code: 'time', detail: String(seconds) } });
      else if (process.memoryUsage.rss() > memoryCeiling) abort({ fault: { code: 'memory' } });
    }, WATCH_MS);
    thread.on('message', finish).on('error', fail).postMessage(job);
  });
}

function start(): Worker {
  const thread = new Worker(assetPath('formats.js'), {
    resourceLimits: {
      maxOldGenerationSizeMb: LIMITS.memoryBytes / MB,
      codeRangeSizeMb: LIMITS.codeMegabytes,
    },
    // What a library prints must not get into the results or the protocol.
    stdout: true,
    stderr: true,
  });
  return thread.on('error', () => {
    if (worker === thread) worker = undefined;
  });
}

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}
