import { beforeEach, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { useDraft } from '#renderer/ui/service/draft.ts'

const service = { ledgers: 0 }
vi.mock('#renderer/ui/service/store.ts', () => ({ useService: () => service }))

function open(subject, start = { name: '' }) {
  const screen = effectScope()
  const form = screen.run(() => useDraft(subject, () => ({ ...start })))
  return { form: form.value, leave: () => screen.stop() }
}

function leaveTyped(subject, name) {
  const { form, leave } = open(subject)
  form.name = name
  leave()
}

beforeEach(() => void service.ledgers++)

test('what was typed waits under its own subject', () => {
  leaveTyped('note 1', 'Ben')
  expect([open('note 1').form.name, open('note 2').form.name]).toEqual(['Ben', ''])
})

test('a form left as it began, or put back so, begins afresh', () => {
  open('dealer', { name: 'Aoi' }).leave()
  expect(open('dealer', { name: 'Ben' }).form.name).toBe('Ben')
  leaveTyped('dealer', 'Chie')
  leaveTyped('dealer', '')
  expect(open('dealer', { name: 'Dai' }).form.name).toBe('Dai')
})

test('no draft outlives its ledger, not even one whose screen was open at the change', () => {
  leaveTyped('closed', 'Ben')
  const { form, leave } = open('open')
  form.name = 'Aoi'
  service.ledgers++
  expect(open('closed').form.name).toBe('')
  leave()
  expect(open('open').form.name).toBe('')
})

test('a save that ends after the screen has closed leaves nothing to send twice', () => {
  const screen = effectScope()
  const note = screen.run(() => useDraft('note', () => ''))
  note.value = 'Late bet'
  screen.stop()
  note.value = ''
  expect(useDraft('note', () => '').value).toBe('')
})
