import { type Ref, ref } from 'vue'
import { makeAmount, type Money, parseAmount, sum, ZERO } from '#core/money/money.ts'
import { digitOf, type Key } from '../keys/key.ts'

export interface AmountDraft {
  /** The digits so far. */
  readonly typed: Ref<string>
  /** What a digit, a point or an undo does to the draft. */
  readonly read: (key: Key) => (() => void) | undefined
  readonly add: (chip: Money) => void
  /** Hands over the amount, if one was typed. It stays on the screen until `work` has saved or refused it. */
  readonly spend: (work: (amount: Money) => Promise<unknown>) => Promise<void>
}

export function useAmountDraft(): AmountDraft {
  const typed = ref('')
  return {
    typed,
    read(key) {
      if (key.name === 'Undo' && typed.value) return () => (typed.value = typed.value.slice(0, -1))
      const next = (typed.value || (key.name === '.' ? '0' : '')) + key.name
      const fits = (digitOf(key) !== undefined || key.name === '.') && /^\d{1,9}(\.\d{0,2})?$/.test(next)
      return fits ? () => (typed.value = next) : undefined
    },
    add(chip) {
      typed.value = makeAmount(sum([typed.value ? parseAmount(typed.value) : ZERO, chip]))
    },
    async spend(work) {
      if (typed.value) await work(parseAmount(typed.value)).finally(() => (typed.value = ''))
    },
  }
}
