import { EventEmitter, setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import * as l10n from '@vscode/l10n';
import { LIMITS } from '../reading/limits';
import { assetPath } from '../support/assets';
import type { JobCall, JobInput, JobName, JobOutput, JobReply, WorkerSetup } from './jobs';
import { setFlags } from './runtime';

/** More threads than this cost memory, and gain little. */
const MAX_THREADS = 6;
/** A cancelled job gets this long to finish, which keeps its thread warm. Then it is stopped. */
const GRACE_MS = 500;

/** The thread that ran a job died, as when it runs out of memory. */
export class WorkerDied extends Error {}

interface Pending {
  call: JobCall;
  signal?: AbortSignal;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Thread {
  worker: Worker;
  job?: Pending;
}

/** Runs jobs on worker threads, first come first served. A thread that dies is replaced. */
export class Pool extends EventEmitter<{ death: [WorkerDied]; close: [] }> {
  private readonly threads = new Set<Thread>();
  private readonly queue: Pending[] = [];

  constructor(
    readonly setup: WorkerSetup,
    readonly size = Math.min(availableParallelism(), MAX_THREADS),
  ) {
    super();
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobOutput<Name>> {
    const { promise, resolve, reject } = Promise.withResolvers<JobOutput<Name>>();
    const job: Pending = { call: { name, input }, signal, resolve, reject };
    const cancel = (): void => {
      reject(signal?.reason);
      setTimeout(() => this.stop(job), GRACE_MS).unref();
    };
    // One signal serves all the jobs of a run, which Node would take for a leak.
    if (signal) setMaxListeners(0, signal);
    signal?.addEventListener('abort', cancel);
    this.queue.push(job);
    this.dispatch();
    return promise.finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Starts threads ahead of need, so that they load while the caller prepares their work. */
  warmUp(threads: number): void {
    while (this.threads.size < Math.min(threads, this.size)) this.spawn();
  }

  /** Ends the threads. The pool starts new ones if it is used again. */
  close(): void {
    this.emit('close');
    for (const job of this.queue.splice(0)) job.reject(new Error('The pool was closed.'));
    for (const thread of this.threads) this.retire(thread, new Error('The pool was closed.'));
  }

  private dispatch(): void {
    while (this.queue.length > 0) {
      const idle = [...this.threads].find((thread) => !thread.job);
      if (!idle && this.threads.size >= this.size) return;
      const job = this.queue.shift()!;
      if (job.signal?.aborted) {
        job.reject(job.signal.reason);
        continue;
      }
      const thread = idle ?? this.spawn();
      thread.job = job;
      thread.worker.ref();
      thread.worker.postMessage(job.call);
    }
  }

  private spawn(): Thread {
    const worker = new Worker(assetPath('worker.js'), {
      workerData: this.setup,
      resourceLimits: { codeRangeSizeMb: LIMITS.codeMegabytes },
    });
    const thread: Thread = { worker };
    const died = (cause: unknown): void => {
      if (!this.threads.has(thread)) return;
      const error = new WorkerDied(l10n.t('A worker stopped: {0}', String(cause)));
      this.emit('death', error);
      this.retire(thread, error);
    };
    worker.on('error', died).on('messageerror', died).on('exit', died);
    worker.on('message', (reply: JobReply) => {
      if ('error' in reply) thread.job?.reject(reply.error);
      else thread.job?.resolve(reply.output);
      thread.job = undefined;
      setFlags();
      worker.unref();
      this.dispatch();
    });
    worker.unref();
    this.threads.add(thread);
    return thread;
  }

  private stop(job: Pending): void {
    for (const thread of this.threads) if (thread.job === job) this.retire(thread, undefined);
  }

  private retire(thread: Thread, reason: unknown): void {
    if (!this.threads.delete(thread)) return;
    thread.job?.reject(reason);
    void thread.worker.terminate();
    this.dispatch();
  }
}
