import type { Cache } from '../corpus/cache';
import type { Progress } from '../protocol/results';
import type { Share } from '../scores/pair-sums';
import { range } from '../support/arrays';
import { type Pace, pacer } from '../support/pace';
import type { JobInput, JobName, JobOutput } from './jobs';
import { type Pool, WorkerDied } from './pool';

/** What a piece of long work needs from its surroundings. */
export class Task {
  readonly pace: Pace;

  constructor(
    readonly pool: Pool,
    readonly cache: Cache | undefined,
    readonly signal?: AbortSignal,
    readonly report: (progress: Progress) => void = () => {},
  ) {
    this.pace = pacer(signal);
  }

  /** Runs a job in a worker, and once more if the worker dies under it. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    try {
      return await this.pool.run(name, input, this.signal);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      return this.pool.run(name, input, this.signal);
    }
  }

  /** Gives each worker a share of some work; one has it all if `size` says that it is small. */
  inShares<Output>(size: number, work: (share: Share) => Promise<Output>): Promise<Output[]> {
    const of = size < 50_000 ? 1 : this.pool.size;
    return Promise.all(range(of).map((index) => work({ index, of })));
  }
}
