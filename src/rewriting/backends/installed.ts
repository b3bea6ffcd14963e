import { createRequire } from 'node:module';
import type { BackendSettings } from '../../schema/settings/rewriting.js';

// What can be known of the back ends without loading TensorFlow.js.

export const NATIVE_PACKAGE = '@tensorflow/tfjs-node-gpu';
export const ON_WASM = 'the wasm back end, on the CPU';

export function isNativeInstalled(): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(NATIVE_PACKAGE));
  } catch {
    return false;
  }
}

export const runsOnWasm = (backend: BackendSettings['backend']): boolean =>
  backend === 'wasm' || (backend === 'auto' && !isNativeInstalled());
