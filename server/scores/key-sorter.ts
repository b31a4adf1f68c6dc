/** Sorts whole numbers by whole keys that lie close together, a byte at a time. Ties keep their order. */
export class KeySorter {
  /** The caller fills these. Sorting may exchange them for other arrays. */
  items: Int32Array;
  keys: Int32Array;
  private spareItems: Int32Array;
  private spareKeys: Int32Array;
  private readonly next = new Int32Array(257);

  constructor(room: number) {
    this.items = new Int32Array(room);
    this.keys = new Int32Array(room);
    this.spareItems = new Int32Array(room);
    this.spareKeys = new Int32Array(room);
  }

  sort(count: number): void {
    const { keys } = this;
    let least = keys[0];
    let most = least;
    for (let i = 1; i < count; i++) {
      least = Math.min(least, keys[i]);
      most = Math.max(most, keys[i]);
    }
    for (let shift = 0; shift < 32 - Math.clz32(most - least); shift += 8) {
      this.sortByByte(count, least, shift);
    }
  }

  private sortByByte(count: number, least: number, shift: number): void {
    const { items, keys, spareItems, spareKeys, next } = this;
    next.fill(0);
    for (let i = 0; i < count; i++) next[(((keys[i] - least) >> shift) & 255) + 1]++;
    for (let byte = 1; byte < 256; byte++) next[byte] += next[byte - 1];
    for (let i = 0; i < count; i++) {
      const at = next[((keys[i] - least) >> shift) & 255]++;
      spareItems[at] = items[i];
      spareKeys[at] = keys[i];
    }
    this.items = spareItems;
    this.keys = spareKeys;
    this.spareItems = items;
    this.spareKeys = keys;
  }
}
