import { AxeBuilder } from '@axe-core/playwright'
import { fixture } from '../support/cli.ts'
import { expect, test } from './support/fixtures.ts'
import { tour } from './support/tour.ts'

test.describe.configure({ mode: 'parallel' })

const VIEWS = [
  { language: 'en', locale: 'en-US', viewport: { width: 1366, height: 768 } },
  { language: 'ja', locale: 'ja-JP', viewport: { width: 1024, height: 768 } },
]

function scrollsSideways() {
  return [document.documentElement, ...document.querySelectorAll('main, [role=dialog]')].some(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
  )
}

for (const { language, locale, viewport } of VIEWS) {
  async function walk(page, part) {
    test.slow()
    const faults = []
    await tour(page, language, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      for (const { id, nodes } of violations) faults.push(`${screen}: ${id} at ${nodes[0].target}`)
      if (await page.evaluate(scrollsSideways)) faults.push(`${screen}: scrolls sideways`)
      const text = await page.locator('body').innerText()
      const unworded = text.match(/\{\w+\}|\b(?:undefined|NaN|null)\b|\b[a-z]{3,}\.(?!sqlite|csv)[a-z]{3,}/)
      if (unworded) faults.push(`${screen}: shows ${unworded[0]}`)
    })[part]()
    expect(faults).toEqual([])
  }

  test.describe(
    `in ${locale} at ${viewport.width}, axe finds nothing and all is worded and fits`,
    { tag: '@long' },
    () => {
      test.use({ locale, viewport })
      for (const part of ['pages', 'holdem', 'indian', 'training'])
        test(`on a new ledger: ${part}`, ({ table }) => walk(table, part))

      test.describe(() => {
        test.use({ startFrom: fixture('release-1/demo.sqlite') })
        for (const part of ['pages', 'books'])
          test(`after some shifts: ${part}`, ({ table }) => walk(table, part))
      })
    },
  )
}
