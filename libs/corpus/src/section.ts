import { MontaguError } from '@montagu/core';

/*
 * A section is a tree of JSON values and typed arrays in one buffer:
 *   magic, layout version, header length (4 bytes each) | header: the tree as JSON | the arrays, each 8-aligned
 * In the header an array is {"$array": [type, offset, length]}, so decoding makes views and copies nothing.
 */
const MAGIC = 0x4d544755;
const LAYOUT = 1;
const PREFIX_BYTES = 12;

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
type TypedArray = InstanceType<(typeof ARRAY_TYPES)[ArrayType]>;
type Placed = { $array?: [type: ArrayType, offset: number, length: number] } | null;

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

export function encodeSection(section: unknown): Uint8Array<ArrayBuffer> {
  const arrays: [offset: number, array: TypedArray][] = [];
  let arrayBytes = 0;
  const json = JSON.stringify(section, (key, value: unknown) => {
    if (value instanceof Map || value instanceof Set || (typeof value === 'number' && !Number.isFinite(value))) {
      throw new Error(`A section can't store "${key}".`);
    }
    if (!ArrayBuffer.isView(value)) return value;
    const [offset, array] = [arrayBytes, value as TypedArray];
    arrays.push([offset, array]);
    arrayBytes += aligned(array.byteLength);
    return { $array: [array[Symbol.toStringTag], offset, array.length] };
  });
  const header = new TextEncoder().encode(json);
  const start = aligned(PREFIX_BYTES + header.length);
  const bytes = new Uint8Array(start + arrayBytes);
  new Uint32Array(bytes.buffer, 0, 3).set([MAGIC, LAYOUT, header.length]);
  bytes.set(header, PREFIX_BYTES);
  for (const [offset, array] of arrays)
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), start + offset);
  return bytes;
}

export function decodeSection(buffer: ArrayBuffer): unknown {
  const [magic, layout, headerBytes] = buffer.byteLength < PREFIX_BYTES ? [] : new Uint32Array(buffer, 0, 3);
  if (magic !== MAGIC || layout !== LAYOUT) throw new MontaguError('DATA_LOSS', 'This is not a section of a model.');
  const start = aligned(PREFIX_BYTES + headerBytes);
  return JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, PREFIX_BYTES, headerBytes)), (_, value: Placed) => {
    if (!value?.$array) return value;
    const [type, offset, length] = value.$array;
    return new ARRAY_TYPES[type](buffer, start + offset, length);
  });
}
