import { type Dictionary, ENDING_SIZE, Packing } from './dictionary';
import { LONGEST_SENTENCE, type Sentence } from './sentence';
import { Kind } from './tags';
import { latinWordEnd, type Words } from './words';

const enum Limit {
  /** A path is given up once it costs this much more than another that has come as far. */
  Beam = 5500,
  Unreached = 0x1fffffff,
  /** How many paths are continued from one cell, besides two that are held in variables. */
  Paths = 64,
  /** Enough bits for any cell of a sentence. */
  CellBits = 13,
  CellMask = (1 << CellBits) - 1,
}

/** A bit for each `Kind` in which an unknown word may start where a known one does. */
const OFTEN_UNKNOWN = (1 << Kind.Digit) | (1 << Kind.Letter) | (1 << Kind.Katakana);

/** A node is a word at a place, with the cost of the cheapest path that ends in it. */
const enum Node {
  Cost,
  /** `entry << CellBits | first cell`. */
  Word,
  /** The next node that ends at the same cell, or 0. */
  Sibling,
  /** Its connection id. */
  Id,
  Size,
}

const enum Cell {
  /** Its label in the trie. */
  Label,
  /** The latest node that ends before the cell, or 0; and the least cost of any that does. */
  Latest,
  Least,
  Size,
}

/** Where each part of the working state starts. The paths, as cost and row, come first. */
const enum Region {
  Cells = Limit.Paths * 2,
  Nodes = Cells + Cell.Size * ((1 << Limit.CellBits) + 1),
}

/** Adds to `words` those of the cells from `from` up to `to`. */
export type Cut = (from: number, to: number) => void;

/**
 * Cuts Japanese into the sequence of dictionary words that costs least (Viterbi, with a beam).
 *
 * Much of a cold run is spent here, so the code suits V8. It compiles the arrays of a closure in as
 * constants, if they are fields that are read before the loop; `| 0` spares overflow checks; and
 * minima are taken with masks, because which path wins can't be predicted.
 */
export function latticeOf(dictionary: Dictionary, sentence: Sentence, words: Words): Cut {
  const working = {
    state: new Int32Array(
      Region.Nodes + Node.Size * Packing.EntriesPerCell * (LONGEST_SENTENCE + 1),
    ),
  };
  const ids = Math.sqrt(dictionary.connections.length) | 0;

  /** Where the last run of one kind of character that was measured ends. */
  let runEnd = 0;

  return (from, to) => {
    runEnd = from;
    prepare(from, to);
    prefetch(from, to);
    search(from, to);
    traceBack(from, to);
  };

  function prepare(from: number, to: number): void {
    const { state } = working;
    const { labels } = dictionary;
    const { normals } = sentence;
    const first = Region.Cells + from * Cell.Size;
    for (let cell = from, here = first; cell <= to; cell++, here += Cell.Size) {
      state[here + Cell.Label] = cell < to ? labels[normals[cell]] : Packing.LabelMask;
      state[here + Cell.Latest] = 0;
      state[here + Cell.Least] = Limit.Unreached;
    }
    // The first node, all zeros, is the start of the clause.
    state[first + Cell.Latest] = Region.Nodes;
    state[first + Cell.Least] = 0;
  }

  /** Loads the trie's nodes for all pairs of cells at once. The search would wait for each. */
  function prefetch(from: number, to: number): void {
    const { state } = working;
    const { trie } = dictionary;
    const root = trie[0] >> Packing.CountBits;
    const end = Region.Cells + to * Cell.Size;
    let loaded = 0;
    for (let here = Region.Cells + from * Cell.Size; here < end; here = (here + Cell.Size) | 0) {
      const base = trie[(root + state[here]) << 1] >> Packing.CountBits;
      loaded |= trie[(base + state[(here + Cell.Size) | 0]) << 1];
    }
    // Loads that led nowhere would be compiled away.
    state[0] = loaded;
  }

  function search(from: number, to: number): void {
    const { state } = working;
    const { trie, entries, connections, unknown } = dictionary;
    const { kinds } = sentence;
    const root = trie[0] >> Packing.CountBits;
    let here = (Region.Cells + from * Cell.Size) | 0;
    let free = Region.Nodes + Node.Size;
    let furthest = here;

    for (let cell = from | 0; cell < to; cell = (cell + 1) | 0, here = (here + Cell.Size) | 0) {
      const least = state[(here + Cell.Least) | 0];
      if (((least - state[(furthest + Cell.Least) | 0]) | 0) > Limit.Beam) continue;

      // Gather the paths worth continuing.
      let cost1: number = Limit.Unreached;
      let cost2: number = Limit.Unreached;
      let row1 = 0;
      let row2 = 0;
      let pathsEnd = -4;
      let node = state[(here + Cell.Latest) | 0];
      for (; node !== 0 && pathsEnd < Region.Cells; node = state[(node + Node.Sibling) | 0]) {
        const cost = state[node];
        if (((cost - least) | 0) > Limit.Beam) continue;
        if (pathsEnd >= 0) {
          state[pathsEnd] = cost2;
          state[pathsEnd | 1] = row2;
        }
        pathsEnd = (pathsEnd + 2) | 0;
        cost2 = cost1;
        row2 = row1;
        cost1 = cost;
        row1 = Math.imul(state[(node + Node.Id) | 0], ids);
      }

      // Each turn takes the next dictionary word that starts here, and the last an unknown word.
      let guess = 1;
      for (let end = here, base = root; ;) {
        const label = state[end];
        const child = (base + label) << 1;
        const link = trie[child | 1];
        let entry: number;
        let last: number;
        if ((link & Packing.LabelMask) === label) {
          const value = trie[child];
          end = (end + Cell.Size) | 0;
          base = value >> Packing.CountBits;
          entry = link >> Packing.LabelBits;
          last = (entry + (value & Packing.CountMask)) | 0;
          if (entry === last) continue;
          guess = (OFTEN_UNKNOWN >> kinds[cell]) & 1;
        } else if (guess !== 0) {
          end = (Region.Cells + Math.imul(unknownEnd(cell, to), Cell.Size)) | 0;
          entry = unknown[kinds[cell]];
          last = unknown[kinds[cell] + 1];
          guess = base = 0;
        } else break;

        do {
          const word = entries[entry];
          const id = word & 0xffff;
          let cost = (cost1 + connections[(row1 + id) | 0]) | 0;
          cost = lesser(cost, (cost2 + connections[(row2 + id) | 0]) | 0);
          for (let path = 0; path < pathsEnd; path = (path + 2) | 0) {
            cost = lesser(cost, (state[path] + connections[(state[path | 1] + id) | 0]) | 0);
          }
          cost = (cost + (word >> 16)) | 0;
          const cheapest = state[(end + Cell.Least) | 0];
          if (((cost - cheapest) | 0) <= Limit.Beam) {
            state[(end + Cell.Least) | 0] = lesser(cheapest, cost);
            state[free] = cost;
            state[(free + Node.Word) | 0] = (entry << Limit.CellBits) | cell;
            state[(free + Node.Sibling) | 0] = state[(end + Cell.Latest) | 0];
            state[(free + Node.Id) | 0] = id;
            state[(end + Cell.Latest) | 0] = free;
            free = (free + Node.Size) | 0;
          }
          entry = (entry + 1) | 0;
        } while (entry < last);
        furthest = (furthest + end - lesser(furthest, end)) | 0;
        if ((base | guess) === 0) break;
      }
    }
  }

  /** The cell after the unknown word that starts at `cell`. */
  function unknownEnd(cell: number, to: number): number {
    const { kinds } = sentence;
    const kind = kinds[cell];
    if (kind === Kind.Letter || kind === Kind.Digit) return latinWordEnd(sentence, cell, to);
    if (kind === Kind.Kanji || kind === Kind.Symbol) return cell + 1;
    // Each run is measured once, however many words start in it.
    if (runEnd <= cell) runEnd = cell + 1;
    while (runEnd < to && kinds[runEnd] === kind) runEnd++;
    return runEnd;
  }

  /** Follows the best path from its end. Choosing each step again is cheaper than noting all. */
  function traceBack(from: number, to: number): void {
    const { state } = working;
    const { details, connections } = dictionary;
    const { kinds } = sentence;
    let next = 0;
    for (let end = to | 0, laterId = 0; end > from;) {
      let least: number = Limit.Unreached;
      let best = 0;
      let node = state[(Region.Cells + Cell.Latest + Math.imul(end, Cell.Size)) | 0];
      do {
        const row = Math.imul(state[(node + Node.Id) | 0], ids);
        const cost = (state[node] + connections[(row + laterId) | 0]) | 0;
        best ^= (best ^ node) & ((cost - least) >> 31);
        least = lesser(least, cost);
        node = state[(node + Node.Sibling) | 0];
      } while (node !== 0);
      laterId = state[(best + Node.Id) | 0];
      // From here on, a node of the best path holds its end and leads to the next.
      state[best] = end;
      state[(best + Node.Sibling) | 0] = next;
      next = best;
      end = state[(best + Node.Word) | 0] & Limit.CellMask;
    }
    for (; next !== 0; next = state[(next + Node.Sibling) | 0]) {
      const word = state[(next + Node.Word) | 0];
      const start = word & Limit.CellMask;
      if (kinds[start] === Kind.Space) continue;
      const detail = details[word >> Limit.CellBits];
      words.add(
        start,
        state[next],
        detail & Packing.TagMask,
        (detail >> Packing.TagBits) * ENDING_SIZE,
      );
    }
  }
}

function lesser(a: number, b: number): number {
  const gain = (b - a) | 0;
  return (a + (gain & (gain >> 31))) | 0;
}
