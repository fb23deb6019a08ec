import { known } from '../base/invariant.ts'
import type { Step } from './entries.ts'
import type { Game, GameTypes } from './game.ts'

/** The stored form of a step: `undo`, or each fact's values as its layout lists them, as in `[["decide",3,"turn","bet"]]`. */
export function makeStep<T extends GameTypes>(game: Game<T>, step: Step<T['fact']>): string {
  if (step === 'undo') return step
  // Through the schema, so that nothing is stored that could not be read back.
  const facts = step.map((fact) => game.factSchema.parse(fact))
  return JSON.stringify(
    facts.map((fact) => {
      const values = layoutOf(game, fact.type).map((key): unknown => Reflect.get(fact, key))
      // A later key that a fact does without leaves its text as it always was.
      return [fact.type, ...values.slice(0, values.findLastIndex((value) => value !== undefined) + 1)]
    }),
  )
}

/** Throws on text that `makeStep` did not write. A key that is newer than the text gets its default. */
export function parseStep<T extends GameTypes>(game: Game<T>, text: string): Step<T['fact']> {
  if (text === 'undo') return text
  return (JSON.parse(text) as [string, ...unknown[]][]).map(([type, ...values]) => {
    const fact: Record<string, unknown> = { type }
    layoutOf(game, type)
      .slice(0, values.length)
      .forEach((key, place) => (fact[key] = values[place]))
    return game.factSchema.parse(fact)
  })
}

function layoutOf<T extends GameTypes>(game: Game<T>, type: string): readonly string[] {
  return known(game.factLayouts[type], 'such fact')
}
