import { expect } from '@playwright/test'

export const part = (page, name) => page.locator(`[data-test=${name}]`)
export const prompt = (page) => part(page, 'prompt')
export const seat = (page, number) => page.locator(`[data-seat="${number}"]`)
export const button = (page, name) => page.getByRole('button', { name })
export const link = (page, name) => page.getByRole('link', { name, exact: true })

/** Answers the supervisor's dialog: with a PIN on a protected table, and with a name otherwise. */
export async function sign(page, pin?) {
  const field = page.getByLabel(pin ? 'PIN' : 'Your name', { exact: true })
  await field.fill(pin ?? 'Sato')
  await field.press('Enter')
  await page.getByRole('dialog').first().waitFor({ state: 'detached' })
}

/** Two quick taps on one spot are a bounce. A touch on the page's bare corner keeps this one apart from the last. */
export async function tapAfresh(target) {
  await target.page().touchscreen.tap(1, 1)
  await target.tap()
}

/** Taps an answer to the prompt, and waits for the next prompt. */
export async function tapAnswer(target) {
  const asking = prompt(target.page())
  const asked = await asking.innerText()
  await tapAfresh(target)
  await expect(asking).not.toHaveText(asked)
}

export async function tapCards(page, text) {
  for (const card of text.split(' ')) await tapAfresh(page.locator(`[data-pad="${card}"]`))
}
