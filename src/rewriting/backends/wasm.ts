import { createRequire } from 'node:module';
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import tf from '../tensorflow.cjs';
import { type Kernel as KernelOf, replaceKernel } from './kernels.js';

type Kernel = KernelOf<BackendWasm>;

/** Up to this width, a loop copies a row sooner than a view of it can be made. */
const NARROW_ROW = 16;

/** The stock kernel works out the coordinates of every element, and is 100 times slower at copying whole rows. */
const gatherRows =
  (original: Kernel): Kernel =>
  (call) => {
    const { inputs, attrs, backend } = call;
    const { x, indices } = inputs;
    if (attrs.axis !== 0 || attrs.batchDims) return original(call);
    const output = backend.makeOutput([...indices.shape, ...x.shape.slice(1)], x.dtype);
    const width = tf.util.sizeFromShape(x.shape.slice(1));
    const [from, rows, to] = [x, indices, output].map((tensor) => backend.typedArrayFromHeap(tensor));
    for (let i = 0; i < rows.length; i++) {
      if (width > NARROW_ROW) to.set(from.subarray(rows[i] * width, (rows[i] + 1) * width), i * width);
      else for (let j = 0; j < width; j++) to[i * width + j] = from[rows[i] * width + j];
    }
    return output;
  };

/** The gradient of `gather`, which the back end lacks. */
const sumSegments: Kernel = ({ inputs: { x, segmentIds }, attrs, backend }) => {
  const output = backend.makeOutput([attrs.numSegments as number, ...x.shape.slice(1)], x.dtype);
  const width = tf.util.sizeFromShape(x.shape.slice(1));
  const [from, rows, to] = [x, segmentIds, output].map((tensor) => backend.typedArrayFromHeap(tensor));
  to.fill(0);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < width; j++) to[rows[i] * width + j] += from[i * width + j];
  }
  return output;
};

/** Only a product of two untransposed matrices takes the SIMD path, which is 15 times as fast. */
const transposeFirst =
  (original: Kernel): Kernel =>
  (call) => {
    const { inputs, attrs, backend } = call;
    if (inputs.a.shape.length > 2 || !(attrs.transposeA || attrs.transposeB)) return original(call);
    const transpose = tf.getKernel(tf.Transpose, 'wasm').kernelFunc as unknown as Kernel;
    const flip = (x: tf.TensorInfo): tf.TensorInfo => transpose({ inputs: { x }, attrs: { perm: [1, 0] }, backend });
    const a = attrs.transposeA ? flip(inputs.a) : inputs.a;
    const b = attrs.transposeB ? flip(inputs.b) : inputs.b;
    const product = original({ inputs: { a, b }, attrs: { transposeA: false, transposeB: false }, backend });
    if (attrs.transposeA) backend.disposeData(a.dataId);
    if (attrs.transposeB) backend.disposeData(b.dataId);
    return product;
  };

/** A batch of one would take the SIMD path, which rounds differently, and a rewrite must not depend on its batch. */
const roundAsInBatch =
  (original: Kernel): Kernel =>
  (call) => {
    const { inputs, attrs } = call;
    const [batch, rows, depth] = inputs.a.shape;
    if (inputs.a.shape.length !== 3 || batch > 1 || rows > 1 || attrs.transposeA) return original(call);
    const column = { dataId: inputs.a.dataId, dtype: inputs.a.dtype, shape: [1, depth, 1] };
    return original({ ...call, inputs: { ...inputs, a: column }, attrs: { ...attrs, transposeA: true } });
  };

export async function registerWasm(): Promise<void> {
  createRequire(import.meta.url)('@tensorflow/tfjs-backend-wasm');
  replaceKernel('wasm', tf.GatherV2, gatherRows);
  replaceKernel('wasm', tf.UnsortedSegmentSum, () => sumSegments);
  replaceKernel('wasm', tf.BatchMatMul, (original: Kernel) => transposeFirst(roundAsInBatch(original)));
}
