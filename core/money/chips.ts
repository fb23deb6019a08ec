import { z } from 'zod'
import { type Money, stakeSchema, sum, times } from './money.ts'

export const CHIP_COLOURS = [
  'white',
  'pink',
  'red',
  'blue',
  'green',
  'black',
  'purple',
  'orange',
  'yellow',
  'grey',
] as const

export const chipSchema = z.strictObject({ value: stakeSchema, colour: z.enum(CHIP_COLOURS) })
export type Chip = z.infer<typeof chipSchema>

export interface Stack extends Chip {
  readonly count: number
}

export function valueOfStacks(stacks: readonly { value: Money; count: number }[]): Money {
  return sum(stacks.map((stack) => times(stack.value, stack.count)))
}
