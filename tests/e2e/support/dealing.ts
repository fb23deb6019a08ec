const KEYS = {
  '⏎': 'Enter',
  '⌫': 'Backspace',
  '␣': 'Space',
  '⎋': 'Escape',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
}
const PAD = { '⏎': 'Enter', '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide', '.': 'Decimal' }

async function press(page, text, keyOf) {
  const marks = [...text.replaceAll(' ', '')]
  for (const mark of marks) await page.keyboard.press(keyOf(mark))
  return marks.length
}

/** One key a character, with no pause; spaces are only for reading. Returns the number of keys. */
export const keys = (page, text) => press(page, text, (mark) => KEYS[mark] ?? mark)
export const padKeys = (page, text) => press(page, text, (mark) => `Numpad${PAD[mark] ?? mark}`)

export const part = (page, name) => page.locator(`[data-test=${name}]`)
export const prompt = (page) => part(page, 'prompt')
export const seat = (page, number) => page.locator(`[data-seat="${number}"]`)
export const button = (page, name) => page.getByRole('button', { name })

export async function tapCards(page, text) {
  for (const card of text.split(' ')) await page.locator(`[data-pad="${card}"]`).tap()
}

/** Seven seats: a flush, a straight, a fold with a live Bonus, a loss, a low pair, a tie and a kicker. */
export const SEVEN = {
  bets: '1 25␣5⏎ 2 10⏎ 3 10␣5⏎ 4 20⏎ 5 50␣10⏎ 6 15⏎ 7 25␣5⏎',
  play: '⏎ bbfbbbb kh9h8c bcccbb 7h bbccbc 2d kcjd',
  show: 'ahqh jstc 3s3d 5c2c 4s4d kdjc ksqd',
  nets: [
    [1, 22_500],
    [2, 3000],
    [3, 500],
    [4, -6000],
    [5, -12_000],
    [6, 0],
    [7, 7000],
  ],
}

/** Seat 1 bets 25 all the way with a flush and wins 125; seat 2 checks down 10 and loses 30. */
export const FLUSH = '1 25⏎ 2 10⏎ ⏎ e kh8h3h bc 9s bc 2d ksqd jh4h 7c6d'

export const link = (page, name) => page.getByRole('link', { name, exact: true })

/** Answers the supervisor's dialog: with a PIN on a protected table, and with a name otherwise. */
export async function sign(page, pin?) {
  const field = page.getByLabel(pin ? 'PIN' : 'Your name', { exact: true })
  await field.fill(pin ?? 'Sato')
  await field.press('Enter')
  await page.getByRole('dialog').first().waitFor({ state: 'detached' })
}

/** Two taps on one spot with no pause are a bounce, and count once. */
export async function tapAfterPause(target) {
  await target.page().waitForTimeout(300)
  await target.tap()
}
