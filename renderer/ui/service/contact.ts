import { reactive } from 'vue'

/** Whether this page came over the network, and so is a paired device's or is yet to be one. */
export const IS_SHARED = globalThis.location?.protocol === 'https:'

/** How this window stands with its console. Only a browser can lose touch. */
export const contact = reactive({
  /** The console does not answer, so nothing new is sent. */
  lost: false,
  /** Calls that were sent, and may or may not have been done. */
  inDoubt: 0,
  /** Counts the silences that have ended, and that were long enough to notice. */
  returns: 0,
  /** The host does not know this device. */
  unpaired: false,
})
