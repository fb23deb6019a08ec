import { expect } from '@playwright/test'
import { DRILLS } from '#core/games/drills.ts'
import { CATALOGUE } from '#locales/phrases/catalogue.ts'
import { fixture } from '../../support/cli.ts'
import {
  board,
  chooseWay,
  dealerShows,
  decide,
  repeatBets,
  SEVEN,
  sevenSeats,
  sevenSeatsAtShowdown,
  show,
} from './holdem-bonus.ts'
import { act, reveal, sit } from './indian-poker.ts'
import { keys, play } from './keys.ts'
import { part, prompt } from './screen.ts'
import {
  amount,
  deal,
  digits,
  enter,
  escape,
  nextRound,
  openDealers,
  openKeyCard,
  openRuling,
  openVoid,
  pickSeat,
  switchGame,
  toggleReplay,
} from './table.ts'
import { LAST_CALLS, nameHand, pay, payBonus, seeWrongCall, SEVEN_CALLS, togglePayFirst } from './trainee.ts'

const PAGES = [
  'history',
  'verify/hand',
  'verify/sheet',
  'verify/form',
  'verify/ledger',
  'training/home',
  'training/practice',
  'training/drills',
  'training/test',
  'training/exams',
  'training/class',
  'training/rules',
  'pit/shift',
  'pit/reports',
  'pit/reports/period',
  'pit/settings',
  'pit/people',
  'pit/activity',
  'pit/floor',
  'pit/devices',
  'help/dealing',
]

/** In the page: whether, two frames on, nothing is being saved or is on the move. */
async function isStill() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  const moving = document.getAnimations().some(({ playState }) => playState === 'running')
  return !moving && !document.querySelector('[aria-busy=true]')
}

/** Returns a wait for the screen to have drawn all that it asked the server for. */
function watchDrawing(page) {
  const unanswered = new Set()
  let asked = 0
  page.on('request', (request) => {
    if (request.resourceType() === 'eventsource') return
    unanswered.add(request)
    asked++
  })
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => unanswered.delete(request))
  async function isDrawn() {
    const before = asked
    return unanswered.size === 0 && (await page.evaluate(isStill)) && asked === before
  }
  return () => expect.poll(isDrawn, { intervals: [20] }).toBe(true)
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
  const drawn = watchDrawing(page)

  async function see(name) {
    await drawn()
    await look(name)
  }
  async function go(path) {
    await page.evaluate((hash) => (location.hash = hash), `/${path}`)
    await see(path.replaceAll('/', '-'))
  }
  async function seeAfter(name, ...moves) {
    await play(page, moves)
    await see(name)
  }
  async function inDialog(open, name) {
    await open()
    await dialog.waitFor()
    await see(name)
    await play(page, escape())
    await dialog.waitFor({ state: 'detached' })
  }
  async function signFor(name) {
    await dialog.getByRole('textbox').fill('Sato')
    await see(name)
    await play(page, enter())
    await dialog.waitFor({ state: 'detached' })
  }

  return {
    async pages() {
      await see('table')
      for (const path of PAGES) await go(path)
    },

    async holdem() {
      await seeAfter('bets', SEVEN.bets, pickSeat(3), digits(12))
      await seeAfter('decisions', escape(), deal(), decide('bet bet fold'))
      await seeAfter('flop', decide('bet bet bet bet'), board('Kh 9'))
      await play(page, board('h 8c'), decide('bet check check check bet bet'), board('7h'))
      await play(page, decide('bet bet check check bet check'), board('2d'), dealerShows('Kc Jd'))
      await seeAfter('duplicate', show('Ah Qh', 'Kh'))
      await seeAfter('showdown', escape())
      await seeAfter('pay', show(...SEVEN.hands.slice(1)))
      const dialogs = {
        keys: openKeyCard(),
        void: openVoid(),
        ruling: openRuling(),
        dealer: openDealers(),
        way: keys('l'),
        seat: keys('n'),
        mispay: keys('u'),
        camera: keys('z'),
      }
      for (const [name, move] of Object.entries(dialogs)) await inDialog(() => play(page, move), name)
      await inDialog(() => press('table.more'), 'more')
      await press('table.nextRound')
      await see('ghosts')
      await chooseWay(page, 'seat-by-seat')
      const [, , turned, opened, [first]] = sevenSeatsAtShowdown()
      await seeAfter('circles', repeatBets(), deal(), turned, opened)
      await seeAfter('seat-by-seat', first)
    },

    async indian() {
      await seeAfter('indian-empty', switchGame())
      await seeAfter('indian-seated', sit(1, 2, 3, 4, 5))
      await seeAfter('indian-betting', deal(), act('check bet fold'))
      await seeAfter('indian-result', act('call call call'), reveal('Ah As 6c 9d'))
      await seeAfter('indian-replay', nextRound(), toggleReplay())
    },

    /** Needs a ledger from `demo`. */
    async books() {
      await go('history/2')
      await inDialog(() => press('mispay.title'), 'mispay')
      await inDialog(() => press('history.reassign'), 'change-dealer')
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
      await play(page, openDealers())
      await dialog.getByRole('textbox').fill('Mika')
      await play(page, enter())
      await dialog.waitFor({ state: 'detached' })
      await seeAfter('pay-first-call', togglePayFirst(), sevenSeats())
      await seeAfter('pay-first-amount', SEVEN_CALLS.slice(0, 4), nameHand('flush'), digits(1), digits(12))
      await seeAfter('pay-first-right', amount(5))
      await seeAfter('pay-first-wrong', nameHand('straight'), pay(40))
      await play(page, seeWrongCall(), LAST_CALLS)
      await press('table.nextRound')
      await prompt(page)
        .filter({ hasText: words('prompt.bets') })
        .waitFor()
      await go('training/drills')
      for (const drill of DRILLS) {
        await press(`drill.${drill}`)
        await part(page, 'ask').waitFor()
        await see(`drill-${drill}`)
        if (drill === 'bonus') await seeAfter('drill-marked', payBonus(7))
        await play(page, escape())
        if (drill === 'bonus') await seeAfter('drill-summary').then(() => play(page, escape()))
      }
      await go('training/home')
      await go('training/practice')
      await press('practice.start')
      await part(page, 'progress').waitFor()
      await seeAfter('practice-slip', keys('d'))
      await seeAfter('practice-stop', keys('ndx'))
      await seeAfter('practice-paused', escape(), escape())
      await press('practice.end')
      await part(page, 'skills').waitFor()
      await see('practice-summary')
      await go('training/replay/1')
      await go('training/class/Mika')
      await go('training/cards?name=Mika')
      await go('training/answer/2')
      await go('training/test')
      await page.getByLabel(words('test.trainee')).fill('Ren')
      await press('test.start')
      await signFor('supervisor')
      await seeAfter('test-sitting', nameHand('straight'))
      await go('training/rules')
      await page.getByRole('link', { name: words('test.back') }).click()
      await press('test.abandon')
      await see('test-abandon')
      await press('test.abandon')
      await see('test-result')
    },
  }
}
