// What the engine's threads need of V8.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A full collection stops its thread and drops some compiled code, so there are few. */
const FULL_COLLECTION_MS = 4_000;

let flagsSet = false;
/** Only threads that start after the flags are set have it from the first. */
let collect = globalThis.gc;
let fullCollection: NodeJS.Timeout | undefined;

/**
 * Every thread compiles the same hot code for itself, and smaller units compile in half the time.
 * Flags hold for the whole process, and these are read only as a compilation or a context begins.
 * Call this once the workers have started: under other flags than its own, Node can't use its
 * compiled modules, and a thread takes twice as long to start.
 */
export function setFlags(): void {
  if (flagsSet) return;
  flagsSet = true;
  setFlagsFromString('--no-turbo-loop-peeling --max-inlined-bytecode-size-cumulative=250');
  setFlagsFromString('--expose-gc');
}

/**
 * A job leaves large arrays behind, but so few objects that V8 sees no need to collect them. Shared
 * memory does not count toward that need at all, and stays until every thread has let go of it.
 */
export function collectLeftovers(): void {
  setImmediate(() => collector()?.({ type: 'minor' }));
  fullCollection ??= setTimeout(collectAll, FULL_COLLECTION_MS).unref();
}

export function collectAll(): void {
  clearTimeout(fullCollection);
  fullCollection = undefined;
  collector()?.();
}

function collector(): typeof collect {
  return (collect ??= runInNewContext('globalThis.gc'));
}
