// `npm run bench`: set up whatever is missing, then measure.
import { prepareCheckout } from './checkout.mjs'

await prepareCheckout()
await import(new URL('../../tests/bench/run.ts', import.meta.url).href)
