import { range, sum } from '../../support/arrays';

/** The label of a point that is in no cluster. */
export const NOISE = -1;

/** The indexes that bear each label, in order of first appearance and without the noise. */
export function groupsOf(labels: Int32Array): number[][] {
  const groups = Map.groupBy(range(labels.length), (index) => labels[index]);
  groups.delete(NOISE);
  return [...groups.values()];
}

/** Every row's cluster, numbered across the regions. */
export function joinRegions(regions: Int32Array[], labelsByRegion: Int32Array[]): Int32Array {
  const labels = new Int32Array(sum(regions.map(({ length }) => length)));
  let clusters = 0;
  regions.forEach((rows, region) => {
    const own = labelsByRegion[region];
    own.forEach((label, i) => (labels[rows[i]] = label === NOISE ? NOISE : clusters + label));
    clusters += own.reduce((most, label) => Math.max(most, label)) + 1;
  });
  return labels;
}
