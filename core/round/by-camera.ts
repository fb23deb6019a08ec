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

/** The cards that the camera must not enter again, and those that were only undone on the way to an earlier key. */
export function takenBack(steps: readonly Step<CardFact>[]): Record<'overruled' | 'inPassing', Card[]> {
  const stands: Step<CardFact>[] = []
  const inPassing = new Set<Card>()
  let undone: Card[] = []
  for (const step of steps) {
    const read = everByCamera([step === 'undo' ? (stands.pop() ?? []) : step])
    for (const card of read) inPassing.delete(card)
    if (step !== 'undo') stands.push(step)
    else if (read.length === 0) for (const card of undone) inPassing.add(card)
    undone = step === 'undo' ? [...undone, ...read] : []
  }
  return { overruled: everByCamera(steps).filter((card) => !inPassing.has(card)), inPassing: [...inPassing] }
}
