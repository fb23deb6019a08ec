// Many tests run the built command or the built worker, which must not be older than the source.
export { prepareCheckout as setup } from '../../cli/setup/checkout.mjs'
