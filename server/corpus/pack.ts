// Plain data as one checksummed file, whose arrays are copied neither out nor in.
import { Deserializer, Serializer } from 'node:v8';
import { crc32 } from 'node:zlib';

const TYPES = [Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array];
type Numbers = InstanceType<(typeof TYPES)[number]>;

/** The checksum of all that follows it, the number of arrays, and where the list of them starts. */
const HEADER_BYTES = 16;
const PADDING = new Uint8Array(8);

/** For each array, in the list. */
const enum Field {
  Type,
  Length,
  Offset,
  Size,
}

/** The pieces of the file, in order: the header, the arrays, the list of them, and the value. */
export function pack(value: unknown): Uint8Array[] {
  const arrays: Numbers[] = [];
  // They are asked for in the same order when the value is read.
  const serializer = Object.assign(new Serializer(), {
    _writeHostObject: (array: Numbers): void => void arrays.push(array),
  }) as Serializer & { _setTreatArrayBufferViewsAsHostObjects?(flag: boolean): void };
  serializer._setTreatArrayBufferViewsAsHostObjects?.(true);
  serializer.writeHeader();
  serializer.writeValue(value);

  const { pieces, list, size } = layOut(arrays);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUint32LE(arrays.length, 4);
  header.writeDoubleLE(size, 8);
  // The checksum of an empty piece would start afresh.
  const rest = [...pieces, new Uint8Array(list.buffer), serializer.releaseBuffer()].filter(
    ({ length }) => length > 0,
  );
  header.writeUint32LE(rest.reduce((crc, piece) => crc32(piece, crc), crc32(header.subarray(4))));
  return [header, ...rest];
}

/** Throws if the file is damaged. */
export function unpack(file: Buffer): unknown {
  if (file.readUint32LE() !== crc32(file.subarray(4))) throw new Error('Damaged pack');
  const buffer = file.buffer as ArrayBuffer;
  const listStart = file.readDoubleLE(8);
  const fields = Field.Size * file.readUint32LE(4);
  const list = new Float64Array(buffer, file.byteOffset + listStart, fields);
  let at = -Field.Size;
  const deserializer = Object.assign(new Deserializer(file.subarray(listStart + list.byteLength)), {
    _readHostObject(): Numbers {
      at += Field.Size;
      const offset = file.byteOffset + list[at + Field.Offset];
      return new TYPES[list[at + Field.Type]](buffer, offset, list[at + Field.Length]);
    },
  });
  deserializer.readHeader();
  return deserializer.readValue();
}

/** Places each array at a multiple of eight bytes. Those that follow on in memory make one piece. */
function layOut(arrays: Numbers[]): {
  pieces: Uint8Array[];
  list: Float64Array<ArrayBuffer>;
  size: number;
} {
  const runs: { buffer: ArrayBufferLike; from: number; to: number }[] = [];
  const list = new Float64Array(Field.Size * arrays.length);
  let size = HEADER_BYTES;
  arrays.forEach((array, index) => {
    const { buffer, byteOffset: from, byteLength } = array;
    const at = Field.Size * index;
    list[at + Field.Type] = TYPES.findIndex((type) => array.constructor === type);
    list[at + Field.Length] = array.length;
    list[at + Field.Offset] = size;
    size += byteLength + (-byteLength & 7);
    const run = runs[runs.length - 1];
    if (run?.buffer === buffer && from === run.to + ((run.from - run.to) & 7)) {
      run.to = from + byteLength;
    } else runs.push({ buffer, from, to: from + byteLength });
  });
  const pieces = runs.flatMap(({ buffer, from, to }) => [
    new Uint8Array(buffer, from, to - from),
    PADDING.subarray(0, (from - to) & 7),
  ]);
  return { pieces, list, size };
}
