import type { Vectors } from '../vectors';
import { hdbscan } from './hdbscan';
import { principalComponents } from './principal-components';
import { normaliseRows, pickRows, rowCount } from './rows';
import type { OnProgress } from './spanning-tree';

/** The paper's. */
const MIN_CLUSTER_SIZE = 20;
/** HDBSCAN's time is quadratic, so more points than this are clustered region by region. */
const EXACT_LIMIT = 200_000;
/** With the paper's settings, means of word vectors are nearly all noise. */
const WORD_MEANS = { dimensions: 32, neighbours: 5 };

/** The rows of each region, which are clustered apart. */
export function regionsOf(points: Vectors, size = EXACT_LIMIT): Int32Array[] {
  const rows = Int32Array.from({ length: rowCount(points) }, (_, row) => row);
  return halved(points, rows, size);
}

/**
 * The paper's clustering of one region's fragments: each one's cluster, or `NOISE`. `builtIn` says
 * that the points come from the built-in embedder, rather than from a sentence model.
 */
export function clusterRegion(
  points: Vectors,
  rows: Int32Array,
  builtIn: boolean,
  onProgress?: OnProgress,
): Int32Array {
  // Only turning the points changes no distance, and lets HDBSCAN abandon long ones sooner.
  const turned = principalComponents(
    pickRows(points, rows),
    builtIn ? WORD_MEANS.dimensions : undefined,
  );
  return hdbscan(builtIn ? normaliseRows(turned) : turned, {
    minClusterSize: MIN_CLUSTER_SIZE,
    neighbours: builtIn ? WORD_MEANS.neighbours : undefined,
    onProgress,
  });
}

/** Halves the rows across their axis of greatest variance until each part is small enough. */
function halved(points: Vectors, rows: Int32Array, size: number): Int32Array[] {
  if (rows.length <= size) return [rows];
  const { values: along } = principalComponents(pickRows(points, rows), 1);
  const order = rows.map((_, i) => i).sort((a, b) => along[a] - along[b]);
  const sorted = order.map((i) => rows[i]);
  const halves = [sorted.slice(0, rows.length >> 1), sorted.slice(rows.length >> 1)];
  return halves.flatMap((half) => halved(points, half.sort(), size));
}
