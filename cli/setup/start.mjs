// `npm start`: set up whatever is missing, then be `tableside`.
import { prepareCheckout } from './checkout.mjs'

await prepareCheckout()
// npm moves to the package's root, but the user's file names are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import(new URL('../../out/main/cli.js', import.meta.url).href)
