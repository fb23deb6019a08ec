import { computed, type ComputedRef, shallowRef } from 'vue'
import type { Card, Rank } from '#core/cards/card.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Account, type Finding, inquire, type Query } from '#core/games/holdem-bonus/play/inquiry.ts'
import type { Seat } from '#core/round/seat.ts'

/** An answer that takes more than one key, before its last. */
export interface Draft {
  readonly seats?: readonly Seat[]
  readonly rank?: Rank
  readonly typed?: string
  /** A card that was keyed, but cannot be the answer. */
  readonly refused?: Card
}

export interface Inquiry {
  readonly account: ComputedRef<Account>
  readonly draft: ComputedRef<Draft>
  readonly next: ComputedRef<Query | Finding>
  readonly canGoBack: ComputedRef<boolean>
  readonly say: (answer: Account) => void
  readonly jot: (draft: Draft) => void
  /** Takes back one key or tap. */
  readonly back: () => void
}

export function useInquiry(felt: () => Felt, start: Account): Inquiry {
  const trail = shallowRef<readonly { account: Account; draft: Draft }[]>([])
  const account = computed(() => trail.value.at(-1)?.account ?? start)
  return {
    account,
    draft: computed(() => trail.value.at(-1)?.draft ?? {}),
    next: computed(() => inquire(felt(), account.value)),
    canGoBack: computed(() => trail.value.length > 0),
    say: (answer) =>
      (trail.value = [...trail.value, { account: { ...account.value, ...answer }, draft: {} }]),
    jot: (draft) => (trail.value = [...trail.value, { account: account.value, draft }]),
    back: () => (trail.value = trail.value.slice(0, -1)),
  }
}
