import fs from 'node:fs/promises'
import path from 'node:path'

/** Both hosts serve the screens under this policy: nothing inline, and nothing from elsewhere. The card reader is WebAssembly, and its crops are data. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.onnx': 'application/octet-stream',
  '.woff2': 'font/woff2',
}

/** Answers a request for one of the built screens' files, and for nothing outside their folder. */
export async function screenFile(folder: string, pathname: string): Promise<Response> {
  const name = pathname === '/' ? '/index.html' : pathname
  const type = /^(\/assets)?\/[\w-][\w.-]*$/.test(name) ? TYPES[path.extname(name)] : undefined
  const body = type && (await fs.readFile(path.join(folder, name)).catch(() => null))
  if (!body) return new Response('Not found', { status: 404 })
  return new Response(new Uint8Array(body), {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    },
  })
}
