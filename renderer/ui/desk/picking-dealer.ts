import { ref, shallowRef } from 'vue'
import type { Key } from '../keys/key.ts'

/** The header owns the dialog, and the table has a key for it. */
export const pickingDealer = ref(false)

/** While the dialog is open, takes the digits that were typed ahead of it. */
export const hearDealerKey = shallowRef<((key: Key) => void) | null>(null)
