import { ref } from 'vue'

/** The header owns the dialog, and the table has a key for it. */
export const pickingDealer = ref(false)
