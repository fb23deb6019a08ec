import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm'
import { known } from '#core/base/invariant.ts'
import { READER_FILES } from './files.ts'

/** Answers pictures of this shape: how many, their three colours, height and width. */
export type Network = (pictures: Float32Array, shape: readonly number[]) => Promise<Float32Array>

export interface Networks {
  readonly finder: Network
  readonly namer: Network
}

export async function loadNetworks(readFile: (name: string) => Promise<Uint8Array>): Promise<Networks> {
  env.wasm.wasmBinary = await readFile(READER_FILES.runtime)
  // The other core is the table's.
  env.wasm.numThreads = 1
  return {
    finder: await load(await readFile(READER_FILES.finder)),
    namer: await load(await readFile(READER_FILES.namer)),
  }
}

async function load(model: Uint8Array): Promise<Network> {
  const session = await InferenceSession.create(model)
  return async (pictures, shape) => {
    const { answers } = await session.run({ pictures: new Tensor('float32', pictures, shape) })
    return known(answers).data as Float32Array
  }
}

export function chanceOf(logit: number): number {
  return 1 / (1 + Math.exp(-logit))
}
