import { expect, test } from 'vitest'
import { jsonRecords } from '#core/base/json-records.ts'

const [one, two] = [{ id: 'a}"[,', seats: [{ seat: 1 }] }, { seats: [] }]
const read = (text) =>
  [...jsonRecords(text.match(/.{1,7}/gs) ?? [])].map(({ json }) => (json.ok ? json.value : json.refusal.code))
const BAD = 'bad-round.unreadable'
const [ONE, TWO] = [JSON.stringify(one), JSON.stringify(two)]

test.each([
  ['JSON Lines', `${ONE}\n${TWO}\n`, [one, two]],
  ['Windows line ends and blank lines', `\r\n${ONE}\r\n\r\n${TWO}`, [one, two]],
  ['an array', `[${ONE},${TWO}]`, [one, two]],
  ['an indented array', JSON.stringify([one, two], null, 2), [one, two]],
  ['an array with a round a line', `[\n${ONE},\n${TWO}\n]\n`, [one, two]],
  ['an indented object', JSON.stringify(one, null, 2), [one]],
  ['a first line that is cut short', `${ONE.slice(0, 25)}\n${ONE}\n${TWO}`, [BAD, one, two]],
  ['two cut lines', `{"id": "x\n{"seats": [\n${TWO}`, [BAD, BAD, two]],
  ['words between rounds', `${ONE}\nit's "not} JSON\n${TWO}`, [one, BAD, two]],
  ['a line that only looks like an array', `[oops\n${ONE}\n${TWO}`, [BAD, one, two]],
  ['a cut line, then trailing spaces', `{"seats": [\n${ONE} \n${TWO} `, [BAD, one, two]],
  ['a cut round in an array', `[\n{"seats": [{,\n${ONE},\n${TWO}\n]`, [BAD, one, two]],
  ['a key given twice', `{"bonus":5,"bonus":0}\n${TWO}`, ['bad-round.key-twice', two]],
  ['bytes of another encoding', `{"id":"\uFFFD"}\n${TWO}`, ['bad-round.encoding', two]],
  ['an array that is cut short', `[${ONE},`, [one, BAD]],
  ['too much nesting', `{"a":${'['.repeat(50)}${']'.repeat(50)}}\n${TWO}`, ['bad-round.too-deep', two]],
])('%s', (_, text, expected) => {
  expect(read(text)).toEqual(expected)
})

test('nesting over 400,000 lines is refused like any other', () => {
  const lines = `{"a":${'[\n'.repeat(200_000)}${']\n'.repeat(200_000)}}`
  expect(read(`${lines}\n${TWO}`)).toEqual(['bad-round.too-deep', two])
})
