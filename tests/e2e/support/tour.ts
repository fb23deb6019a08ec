import { DRILLS } from '#core/games/drills.ts'
import { CATALOGUE } from '#locales/phrases/catalogue.ts'
import { fixture } from '../../support/cli.ts'
import { keys, part, prompt, SEVEN } from './dealing.ts'

const PAGES = [
  'history',
  'verify/hand',
  'verify/sheet',
  'verify/ledger',
  'training/drills',
  'training/test',
  'training/class',
  'training/rules',
  'pit/shift',
  'pit/reports',
  'pit/settings',
  'pit/people',
  'pit/activity',
]

/** No write for long enough that the keys are all in, and the next Enter does not count as a double one. */
function untilQuiet() {
  return new Promise((resolve) => {
    let timer
    const wait = () => {
      clearTimeout(timer)
      timer = setTimeout(() => {
        if (document.querySelector('[aria-busy=true]')) return wait()
        observer.disconnect()
        resolve(null)
      }, 650)
    }
    const observer = new MutationObserver(wait)
    observer.observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] })
    wait()
  })
}

/** Walks through every screen and dialog in either language, and calls `look` with a name at each. */
export function tour(page, language, look) {
  const words = (key) => CATALOGUE[key][language === 'en' ? 0 : 1]
  const press = (key) =>
    page
      .getByRole('button', { name: words(key) })
      .last()
      .click()
  const dialog = page.getByRole('dialog')

  async function see(name) {
    await page.evaluate(untilQuiet)
    await look(name)
  }
  async function go(path) {
    await page.evaluate((hash) => (location.hash = hash), `/${path}`)
    await see(path.replaceAll('/', '-'))
  }
  async function type(text, name) {
    await keys(page, text)
    await see(name)
  }
  async function inDialog(open, name) {
    await open()
    await dialog.waitFor()
    await see(name)
    await keys(page, '⎋')
    await dialog.waitFor({ state: 'detached' })
  }
  async function signFor(name) {
    await dialog.getByRole('textbox').fill('Sato')
    await see(name)
    await keys(page, '⏎')
    await dialog.waitFor({ state: 'detached' })
  }

  return {
    async pages() {
      await see('table')
      for (const path of PAGES) await go(path)
    },

    async holdem() {
      await type(`${SEVEN.bets} 3 12`, 'bets')
      await type('⎋ ⏎ bbf', 'decisions')
      await type('bbbb kh9', 'flop')
      await type('h8c bcccbb 7h bbccbc 2d kcjd ahqh kh', 'duplicate')
      await type('⎋', 'showdown')
      await type(SEVEN.show.slice(4), 'pay')
      for (const [key, name] of Object.entries({ '?': 'keys', v: 'void', i: 'ruling', w: 'dealer' }))
        await inDialog(() => keys(page, key), name)
    },

    async indian() {
      await type('g', 'indian-empty')
      await type('12345', 'indian-seated')
      await type('⏎ c b f', 'indian-betting')
      await type('c c c ah as 6c 9d', 'indian-result')
      await type('⏎ p', 'indian-replay')
    },

    /** Needs a ledger from `demo`. */
    async books() {
      await go('history/2')
      await inDialog(() => press('mispay.title'), 'mispay')
      await go('history/2/correct')
      await go('pit/reports/1')
      await go('pit/shift')
      await inDialog(() => press('pit.openShift'), 'count')
      await go('verify/sheet')
      await page.locator('input[type=file]').first().setInputFiles(fixture('sheet.csv'))
      await page.getByRole('table').waitFor()
      await see('sheet-checked')
      await go('history/3')
      await page.getByRole('link', { name: words('verify.whatIf') }).click()
      await see('what-if')
    },

    async training() {
      await keys(page, 'w')
      await dialog.getByRole('textbox').fill('Mika')
      await keys(page, '⏎')
      await dialog.waitFor({ state: 'detached' })
      await type(`y ${SEVEN.bets} ${SEVEN.play} ${SEVEN.show}`, 'pay-first-hand')
      await type('2', 'pay-first-call')
      await type('1 1 100⏎ 12', 'pay-first-amount')
      await type('5⏎ 1 1 40⏎ 15⏎ 2 2 0⏎ 3 1 2 0⏎ 75⏎', 'pay-first-review')
      await press('table.nextRound')
      await prompt(page)
        .filter({ hasText: words('prompt.bets') })
        .waitFor()
      await go('training/drills')
      for (const drill of DRILLS) {
        await press(`drill.${drill}`)
        await part(page, 'ask').waitFor()
        await see(`drill-${drill}`)
        if (drill === 'bonus') await type('7⏎', 'drill-marked')
        await keys(page, '⎋')
      }
      await go('training/class/Mika')
      await go('training/answer/2')
      await go('training/test')
      await page.getByLabel(words('test.trainee')).fill('Ren')
      await press('test.start')
      await signFor('supervisor')
      await type('5', 'test-sitting')
      await press('test.abandon')
      await see('test-abandon')
      await press('test.abandon')
      await see('test-result')
    },
  }
}
