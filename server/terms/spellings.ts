import { slabArray } from '../support/slabs';
import { describeWord } from './english';
import { combine, mixHigh, mixLow, SEED } from './hash';
import { keyOf } from './key';
import { grown } from './tables';
import type { Spellings, TermKey, TermMode } from './types';

/** Past this many spellings the table starts afresh with the next file, to bound its memory. */
const MOST_REMEMBERED = 400_000;
/** Small, so that the table has grown before V8 compiles it, and need not be compiled again. */
const FIRST_SIZE = 16;

/** What is known of a spelling lies together, in half a cache line. Its id is where that starts. */
const enum Field {
  /** The first two numbers hold its key as a double, or 0 before that is needed. */
  Low = 2,
  High,
  /** Where its characters are. */
  Start,
  End,
  /** Its index in the current file plus one. */
  Place,
  /** What `describeWord` said, or 0 before it is asked. */
  Description,
  Size,
}

/**
 * Numbers the spellings that a tokenizer meets. It lasts from file to file, so that the work that
 * needs a string is done once for each spelling.
 */
export class SpellingTable {
  /** Ids, by open addressing. None is 0. */
  private slots = new Int32Array(FIRST_SIZE * 2);
  private fields = new Int32Array(FIRST_SIZE * Field.Size);
  private keys = new Float64Array(this.fields.buffer);
  private nextId: number = Field.Size;
  private characters = new Uint16Array(FIRST_SIZE);
  /** The ids of the current file's spellings. */
  private used = new Int32Array(FIRST_SIZE);
  private usedCount = 0;

  constructor(private readonly mode: TermMode) {}

  idOf(units: Uint16Array, from: number, to: number): number {
    let low = SEED;
    let high = SEED;
    for (let i = from; i < to; i++) {
      low = mixLow(low, units[i]);
      high = mixHigh(high, units[i]);
    }
    return this.slots[this.slotOf(low, high)] || this.add(units, from, to, low, high);
  }

  key(id: number): TermKey {
    return (this.keys[id >> 1] ||= keyOf(this.text(id), this.mode));
  }

  description(id: number): number {
    return (this.fields[id + Field.Description] ||= describeWord(this.text(id)));
  }

  /** The spelling's index among those of the current file. */
  use(id: number): number {
    if (this.fields[id + Field.Place] === 0) {
      this.used[this.usedCount++] = id;
      this.fields[id + Field.Place] = this.usedCount;
    }
    return this.fields[id + Field.Place] - 1;
  }

  /** Ends the current file. */
  takeUsed(): Spellings {
    const { used, usedCount, fields, characters: all } = this;
    const keys = slabArray(Float64Array, usedCount);
    const hashes = slabArray(Float64Array, usedCount);
    const ends = slabArray(Uint32Array, usedCount);
    let size = 0;
    for (let i = 0; i < usedCount; i++) {
      const id = used[i];
      keys[i] = this.key(id);
      hashes[i] = combine(fields[id + Field.Low], fields[id + Field.High]);
      ends[i] = size += fields[id + Field.End] - fields[id + Field.Start];
      fields[id + Field.Place] = 0;
    }
    const characters = slabArray(Uint16Array, size);
    for (let i = 0, at = 0; i < usedCount; i++) {
      for (let from = fields[used[i] + Field.Start]; at < ends[i];) characters[at++] = all[from++];
    }
    this.usedCount = 0;
    if (this.nextId > MOST_REMEMBERED * Field.Size) {
      this.nextId = Field.Size;
      this.slots.fill(0);
      fields.fill(0);
    }
    return { keys, hashes, ends, characters };
  }

  private slotOf(low: number, high: number): number {
    const { slots, fields } = this;
    const mask = slots.length - 1;
    for (let slot = (high ^ (high >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot];
      if (id === 0 || (fields[id + Field.Low] === low && fields[id + Field.High] === high)) {
        return slot;
      }
    }
  }

  private add(units: Uint16Array, from: number, to: number, low: number, high: number): number {
    if (this.nextId === this.fields.length) this.grow();
    const { fields, nextId: id } = this;
    this.nextId += Field.Size;
    const start = fields[id - Field.Size + Field.End];
    const end = start + to - from;
    if (end > this.characters.length) this.characters = grown(this.characters, end);
    for (let i = from; i < to; i++) this.characters[start - from + i] = units[i];
    this.slots[this.slotOf(low, high)] = id;
    fields[id + Field.Low] = low;
    fields[id + Field.High] = high;
    fields[id + Field.Start] = start;
    fields[id + Field.End] = end;
    return id;
  }

  private grow(): void {
    const fields = (this.fields = grown(this.fields, 0));
    this.keys = new Float64Array(fields.buffer);
    this.used = grown(this.used, 0);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let id = Field.Size; id < this.nextId; id += Field.Size) {
      this.slots[this.slotOf(fields[id + Field.Low], fields[id + Field.High])] = id;
    }
  }

  private text(id: number): string {
    let text = '';
    for (let at = this.fields[id + Field.Start]; at < this.fields[id + Field.End]; at++) {
      text += String.fromCharCode(this.characters[at]);
    }
    return text;
  }
}
