import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'

/** This window's unlock. The service decides what it allows; the screen only asks for one when told to. */
export const useSupervisor = defineStore('supervisor', () => {
  const key = ref<string>()
  const name = ref<string | null>(null)
  const lastName = ref('')
  /** Set while the dialog is open. */
  const answer = shallowRef<((signed: boolean) => void) | null>(null)
  const why = shallowRef<Refusal>()
  /** The same request is showing on the floor. */
  const onFloor = ref(false)
  let expiry: number | undefined

  function forget(): void {
    key.value = undefined
    name.value = null
  }

  return {
    key,
    name,
    lastName,
    answer,
    why,
    onFloor,
    forget,

    ask: () =>
      new Promise<boolean>((resolve) => (answer.value = resolve)).finally(() => (answer.value = null)),

    grant(granted: { key: string; name: string; lasts: number }): void {
      key.value = granted.key
      name.value = lastName.value = granted.name
      clearTimeout(expiry)
      expiry = window.setTimeout(forget, granted.lasts)
    },
  }
})
