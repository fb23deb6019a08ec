/** What the reader loads, by its name in the built screens' folder. Every host reads that one copy. */
export const READER_FILES = {
  runtime: 'assets/onnxruntime.wasm',
  finder: 'assets/finder.onnx',
  namer: 'assets/namer.onnx',
} as const
