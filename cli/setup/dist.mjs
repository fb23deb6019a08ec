// `npm run dist`: set up whatever is missing, then build this system's installer into dist/.
import { prepareCheckout, tool } from './checkout.mjs'
import { step } from './run.mjs'

await prepareCheckout()
const args = [tool('electron-builder'), '--publish', 'never', ...process.argv.slice(2)]
process.exit(step(process.execPath, args, { stdio: 'inherit' }) ? 0 : 1)
