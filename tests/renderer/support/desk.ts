import { computed, markRaw, nextTick, reactive, shallowRef } from 'vue'
import { Refused } from '#core/base/refusal.ts'
import { gameOf } from '#core/games/games.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold } from '#core/round/entries.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { createInputQueue } from '#renderer/ui/desk/input-queue.ts'

const NAMES = {
  '⏎': 'Enter',
  '⌫': 'Undo',
  '␣': 'Space',
  '⎋': 'Escape',
  '⌦': 'Delete',
  '←': 'Left',
  '→': 'Right',
  '↑': 'Up',
  '↓': 'Down',
}

/** One key a character. Spaces are only for reading. */
export function keysOf(text, more = {}) {
  return [...text.replaceAll(' ', '')].map((mark) => ({
    name: NAMES[mark] ?? mark.toUpperCase(),
    onPad: false,
    doubled: false,
    ...more,
  }))
}

/** A desk in memory, where the game's own rules check each step. */
export function deskFor(id, facts = [], settings = DEFAULT_SETTINGS) {
  const game = gameOf(id)
  const rules = settings.rules[id]
  const steps = shallowRef(facts.map((fact) => [fact]))

  async function enter(step, approved) {
    checkSteps(game, rules, steps.value, [step], (fact, felt, undone) => {
      const objection = game.objection(fact, settings, felt)
      if (objection && !approved && !undone) throw new Refused(objection)
    })
    steps.value = [...steps.value, step]
  }

  return reactive({
    steps,
    felt: computed(() => markRaw(fold(game, rules, steps.value))),
    previous: null,
    settings,
    players: {},
    queue: markRaw(createInputQueue()),
    enter: (step) => enter(step, false),
    enterApproved: (step) => enter(step, true),
    confirm: async () => void (steps.value = []),
  })
}

/** Presses keys in turn, and throws at the first that is refused or means nothing. */
export function typist(keying, desk?) {
  return async (text, more) => {
    for (const key of keysOf(text, more)) {
      if (desk) desk.queue.notice.value = null
      const work = keying.read(key)
      if (!work) throw new Error(`${key.name} means nothing here`)
      await work()
      await nextTick()
    }
  }
}

export const refusalOf = (keyed) =>
  keyed.then(
    () => Promise.reject(new Error('It was not refused')),
    (error) => error,
  )
