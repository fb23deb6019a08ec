import { known } from '../invariant.ts'
import type { Step } from './entries.ts'
import type { Fact, Game } from './game.ts'

/**
 * The stored form of a step: `undo`, or JSON with each fact's values in the order of its schema,
 * as in `[["decide",3,"turn","bet"]]`. That order is therefore part of the ledger's format.
 */
export function makeStep(game: Game, step: Step): string {
  if (step === 'undo') return step
  const { fields } = codecOf(game)
  const valuesOf = (fact: Fact): unknown[] =>
    known(fields.get(fact.type)).map((field) => fact[field as keyof Fact])
  return JSON.stringify(step.map(valuesOf))
}

/** Throws on text that `makeStep` did not write. */
export function parseStep(game: Game, text: string): Step {
  if (text === 'undo') return text
  const codec = codecOf(game)
  const remembered = codec.seen.get(text)
  if (remembered) return remembered
  const facts = JSON.parse(text) as [string, ...unknown[]][]
  if (facts.length > 1)
    return facts.flatMap((values) => parseStep(game, JSON.stringify([values])) as readonly Fact[])
  const step = facts.map((values) => {
    const names = known(codec.fields.get(values[0]), 'such fact')
    return game.factSchema.parse(Object.fromEntries(names.map((name, index) => [name, values[index]])))
  })
  if (codec.seen.size < MOST_REMEMBERED) codec.seen.set(text, step)
  return step
}

// Cards, decisions and usual stakes make up nearly every ledger, and there are only a few thousand of them.
const MOST_REMEMBERED = 10_000

interface Codec {
  readonly fields: ReadonlyMap<string, readonly string[]>
  readonly seen: Map<string, Step>
}

const codecs = new Map<Game, Codec>()

function codecOf(game: Game): Codec {
  let codec = codecs.get(game)
  if (!codec) {
    const fields = game.factSchema.options.map(({ shape }): [string, string[]] => [
      (shape.type as { value: string }).value,
      Object.keys(shape),
    ])
    codec = { fields: new Map(fields), seen: new Map() }
    codecs.set(game, codec)
  }
  return codec
}
