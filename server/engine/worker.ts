import { parentPort, workerData } from 'node:worker_threads';
import * as l10n from '@vscode/l10n';
import { type JobCall, type JobReply, JOBS, type WorkerSetup } from './jobs';
import { collectAll, collectLeftovers } from './runtime';

/** A job this long leaves arrays that only a full collection frees, and can afford one. */
const LONG_JOB_MS = 250;

const { l10nBundle } = workerData as WorkerSetup;
if (l10nBundle) l10n.config({ fsPath: l10nBundle });

parentPort!.on('message', async ({ name, input }: JobCall) => {
  const began = performance.now();
  try {
    const output = await JOBS[name](input as never);
    // Copied, never transferred: once any buffer has been detached, V8 throws away all code that
    // uses typed arrays, and compiles it again with a check on every access.
    parentPort!.postMessage({ output } satisfies JobReply);
  } catch (error) {
    parentPort!.postMessage({ error } satisfies JobReply);
  }
  if (performance.now() - began > LONG_JOB_MS) setImmediate(collectAll);
  else collectLeftovers();
});
