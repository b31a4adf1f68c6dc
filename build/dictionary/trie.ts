import { Packing } from '../../server/terms/dictionary';

export interface TrieKey {
  /** One character a label; none is 0. */
  labels: string;
  firstEntry: number;
  entryCount: number;
}

const CAPACITY = 1 << 21;

/** Builds the double array that `Dictionary.trie` describes. */
export function buildTrie(unsorted: TrieKey[], unknownEntries: number): Int32Array {
  const keys = unsorted.toSorted((a, b) => (a.labels < b.labels ? -1 : 1));
  const trie = new Int32Array(CAPACITY * 2);
  const taken = new Uint8Array(CAPACITY);
  // A child is checked by its label alone, so no two nodes may share a base.
  const usedBases = new Uint8Array(CAPACITY);
  /** Where the search for room last ended, for nodes of about the same number of children. */
  const searchFrom = new Int32Array(33).fill(1 << Packing.LabelBits);
  let size = 0;

  function findBase(labels: number[]): number {
    const group = Math.clz32(labels.length);
    for (let place = searchFrom[group]; ; place++) {
      const base = place - labels[0];
      if (taken[place] || usedBases[base] || labels.some((label) => taken[base + label])) continue;
      searchFrom[group] = Math.max(1 << Packing.LabelBits, place - 64);
      return base;
    }
  }

  /** Fills in the node that the keys from `from` up to `to` share after `depth` labels. */
  function addNode(node: number, from: number, to: number, depth: number, entries: number): void {
    if (keys[from].labels.length === depth) {
      entries += keys[from].entryCount;
      if (entries > Packing.EntriesPerCell) throw new Error('Too many words start alike.');
      trie[node * 2] |= keys[from].entryCount;
      trie[node * 2 + 1] |= keys[from].firstEntry << Packing.LabelBits;
      if (++from === to) return;
    }
    const labels: number[] = [];
    const starts: number[] = [];
    for (let key = from; key < to; key++) {
      const label = keys[key].labels.charCodeAt(depth);
      if (label === labels.at(-1)) continue;
      labels.push(label);
      starts.push(key);
    }
    const base = findBase(labels);
    usedBases[base] = 1;
    size = Math.max(size, base + (1 << Packing.LabelBits));
    trie[node * 2] |= base << Packing.CountBits;
    for (const label of labels) {
      taken[base + label] = 1;
      trie[(base + label) * 2 + 1] = label;
    }
    labels.forEach((label, i) =>
      waiting.push(() => addNode(base + label, starts[i], starts[i + 1] ?? to, depth + 1, entries)),
    );
  }

  // Level by level, so that the nodes near the root, which are met most, lie together.
  const waiting = [(): void => addNode(0, 0, keys.length, 0, unknownEntries)];
  for (const add of waiting) add();
  return trie.slice(0, size * 2);
}
