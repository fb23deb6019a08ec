import { z } from 'zod'
import type { Card } from '../cards/card.ts'
import { type Fact, standingFacts, type Step } from './entries.ts'

/** On a card's fact: the camera read it. */
export const bySchema = z.literal('camera').optional()

interface CardFact extends Fact {
  readonly card?: Card | null
  readonly by?: 'camera'
}

/** The cards that stand as the camera read them. */
export function cardsByCamera(steps: readonly Step<CardFact>[]): Card[] {
  const latest = new Map(standingFacts(steps).map(({ card, by }) => [card, by]))
  return [...latest].flatMap(([card, by]) => (card && by ? card : []))
}

/** Every card that the camera has entered, those that the dealer took back too. */
export function everByCamera(steps: readonly Step<CardFact>[]): Card[] {
  return steps.flatMap((step) =>
    step === 'undo' ? [] : step.flatMap(({ card, by }) => (card && by ? card : [])),
  )
}
