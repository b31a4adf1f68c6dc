import { setImmediate } from 'node:timers/promises';

/** Awaited between the steps of long work: it lets waiting requests in, and throws if cancelled. */
export type Pace = () => Promise<void>;

/** A request takes several turns of the event loop to come in and go out, and each waits a slice. */
const SLICE_MS = 1;

export function pacer(signal?: AbortSignal): Pace {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() > sliceEnd) {
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
  };
}

export async function mapPaced<Item, Result>(
  items: Item[],
  pace: Pace,
  step: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(step(item, results.length));
    await pace();
  }
  return results;
}

/** For steps that are too short to be worth a look at the clock each. */
export async function forEachPaced<Item>(
  items: ArrayLike<Item>,
  pace: Pace,
  step: (item: Item) => void,
): Promise<void> {
  for (let index = 0; index < items.length; index++) {
    step(items[index]);
    if (index % 256 === 255) await pace();
  }
}
