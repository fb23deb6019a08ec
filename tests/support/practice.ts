import { hintOf } from '#core/practice/marking.ts'
import { rightStop } from '#core/practice/stopping.ts'

export const PLAN = {
  game: 'holdem-bonus',
  realCards: false,
  seats: 4,
  faults: 0,
  level: 2,
  length: 3,
  unit: 'rounds',
  seed: 1,
}

/** What a perfect trainee does next, leaving aside any fault. `deck` gives real cards. */
export function dueAct(procedure, deck) {
  const due = procedure.due()
  if (due.type === 'cards') return { type: 'cards', cards: [deck.pop()] }
  if (due.type === 'calls') return { type: 'calls', answers: due.right }
  return due.type === 'duty' ? { type: 'duty', duty: due.duty } : { type: 'seat', seat: hintOf(due).seat }
}

export function rightAct(procedure, deck) {
  return procedure.fault ? { type: 'stop', answers: rightStop(procedure.fault) } : dueAct(procedure, deck)
}
