import { computed, type ComputedRef, type Ref, ref } from 'vue'
import { attempt } from '#core/base/refusal.ts'
import type { Card } from '#core/cards/card.ts'
import { makeCards, parseCards } from '#core/cards/notation.ts'

export interface CardField {
  readonly size: number
  readonly text: string
  readonly set: (text: string) => void
}

export interface CardFields {
  /** The field that the next tapped card goes into. */
  readonly active: Ref<number>
  readonly used: ComputedRef<Set<Card>>
  readonly tap: (card: Card) => void
}

function cardsIn({ text }: CardField): Card[] {
  const cards = attempt(() => parseCards(text))
  return cards.ok ? cards.value : []
}

/** Lets one pad fill several text fields in turn. A tap into a full field starts it again. */
export function useCardFields(fields: () => CardField[]): CardFields {
  const isFull = (field: CardField): boolean => cardsIn(field).length >= field.size
  // A hand that was left half entered goes on from where it stopped.
  const active = ref(
    Math.max(
      0,
      fields().findIndex((field) => !isFull(field)),
    ),
  )
  return {
    active,
    used: computed(
      () =>
        new Set(
          fields().flatMap((field, index) => (index === active.value && isFull(field) ? [] : cardsIn(field))),
        ),
    ),
    tap(card) {
      const field = fields()[active.value]
      if (!field) return
      const cards = [...(isFull(field) ? [] : cardsIn(field)), card]
      field.set(makeCards(cards))
      if (cards.length === field.size) active.value = fields().findIndex((each) => !each.text.trim())
    },
  }
}
