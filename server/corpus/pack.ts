// Plain data as one checksummed file, whose large arrays are not copied out, and none is copied in.
import { Deserializer, Serializer } from 'node:v8';
import { crc32 } from 'node:zlib';
import { sum } from '../support/arrays';

const TYPES = [Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array];
type Numbers = InstanceType<(typeof TYPES)[number]>;

/** The checksum of all that follows it, the number of arrays, and where the list of them starts. */
const HEADER_BYTES = 16;
/** Up to this size, a copy costs less than the calls that a piece takes. */
const SMALL_BYTES = 2048;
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
  const rest = [...pieces, bytesOf(list), serializer.releaseBuffer()].filter(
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

/** Places the arrays, each at a multiple of eight bytes. The small ones are copied into one piece. */
function layOut(arrays: Numbers[]): {
  pieces: Uint8Array[];
  list: Float64Array<ArrayBuffer>;
  size: number;
} {
  const padded = ({ byteLength }: Numbers): number => byteLength + (-byteLength & 7);
  const small = new ArrayBuffer(sum(arrays.map(padded).filter((bytes) => bytes <= SMALL_BYTES)));
  const views = TYPES.map((type) => new type(small));
  const pieces: Uint8Array[] = [new Uint8Array(small)];
  const list = new Float64Array(Field.Size * arrays.length);
  let gathered = 0;
  let size = HEADER_BYTES + small.byteLength;
  arrays.forEach((array, index) => {
    const at = Field.Size * index;
    const type = (list[at + Field.Type] = TYPES.findIndex((type) => array instanceof type));
    const bytes = padded(array);
    list[at + Field.Length] = array.length;
    if (bytes <= SMALL_BYTES) {
      list[at + Field.Offset] = HEADER_BYTES + gathered;
      views[type].set(array, gathered / array.BYTES_PER_ELEMENT);
      gathered += bytes;
    } else {
      list[at + Field.Offset] = size;
      pieces.push(bytesOf(array), PADDING.subarray(0, bytes - array.byteLength));
      size += bytes;
    }
  });
  return { pieces, list, size };
}

function bytesOf({ buffer, byteOffset, byteLength }: Numbers): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
