import { computed, type ComputedRef, type Ref, ref, watch } from 'vue'
import type { Card } from '#core/cards/card.ts'
import type { Decision, Street } from '#core/games/holdem-bonus/play/bets.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import { cardsOf, hasLiveBonus } from '#core/games/holdem-bonus/play/felt.ts'
import { objection } from '#core/games/holdem-bonus/play/legal.ts'
import { remainingSeatsDecide, repeatedBets, swapCard } from '#core/games/holdem-bonus/play/moves.ts'
import type { AmountSlot, CardSlot, DecisionSlot, Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import { cutChips } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { checkStake, type Money } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { sentences } from '#locales/wording/text.ts'
import { type AmountDraft, useAmountDraft } from '#renderer/ui/desk/amount-draft.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { Miskey, offering } from '#renderer/ui/desk/input-queue.ts'
import { type CardKeys, useCardKeys } from '#renderer/ui/keys/card-keys.ts'
import { t } from '#renderer/ui/words/words.ts'
import { type Cursor, naturalSlot, seatAt, useCursor } from '../keying/cursor.ts'
import { type PayWalk, usePayWalk } from '../keying/pay-walk.ts'

/** What the dealer can do at a Hold'em Bonus table. Keys and taps both end up here. */
export class Dealing {
  readonly desk: Desk<'holdem-bonus'>
  readonly cursor: Cursor
  readonly walk: PayWalk
  readonly amount: AmountDraft = useAmountDraft()
  readonly cardKeys: CardKeys = useCardKeys()
  /** After Space or the point at a card prompt, where digits are otherwise ranks: the next digit picks a seat. */
  readonly choosingSeat: Ref<boolean> = ref(false)
  /** The seat whose result was last keyed or asked for. */
  readonly shown: Ref<Seat | null> = ref(null)
  /** A seat picked with nothing left to key, so that one of its facts can be changed. */
  readonly #reviewed: Ref<Seat | null> = ref(null)
  /** The seat that the tabs, the arrows and the muck key act on. */
  readonly seat: ComputedRef<Seat | null>

  constructor(desk: Desk<'holdem-bonus'>) {
    this.desk = desk
    this.cursor = useCursor(
      () => desk.felt,
      () => desk.settings.settling.from,
    )
    this.walk = usePayWalk(
      () => desk.felt,
      () => desk.settings.settling,
      desk.live,
    )
    this.seat = computed(() => {
      const at = this.cursor.at.value
      return at.kind === 'pay' ? (this.walk.motion.value?.seat ?? null) : (this.#reviewed.value ?? seatAt(at))
    })
    // Another window may start the next round while something is half keyed here.
    watch(
      () => desk.felt.dealt,
      () => this.#reset(),
      { flush: 'sync' },
    )
  }

  get isMidEntry(): boolean {
    const started = this.amount.typed.value || this.cardKeys.rank.value || this.choosingSeat.value
    return Boolean(started) || this.cursor.picked.value !== null
  }

  backToPrompt(): void {
    this.cursor.picked.value = this.cardKeys.rank.value = this.#reviewed.value = null
    this.amount.typed.value = ''
    this.choosingSeat.value = false
  }

  /** An amount that was typed is kept when the dealer moves on. */
  async pick(slot: Slot | null): Promise<void> {
    await this.#keepAmount()
    this.backToPrompt()
    this.cursor.picked.value = slot
  }

  async pickSeat(seat: Seat): Promise<void> {
    await this.pick(null)
    const { felt } = this.desk
    const slot = naturalSlot(felt, seat)
    // Once the cards are out, an empty seat is more often a slip of the finger than a forgotten player.
    if (felt.dealt && !felt.seats[seat])
      throw new Miskey(() => t('table.notInRound', { seat }), {
        label: 'table.addSeat',
        run: () => this.pick(slot),
      })
    this.cursor.picked.value = slot
    if (this.cursor.picked.value) return
    this.shown.value = this.#reviewed.value = seat
    if (this.cursor.prompt.value.kind === 'pay') this.walk.goTo(seat)
  }

  async nameSeat(seat: Seat): Promise<void> {
    await this.pick(null)
    this.desk.nameSeat?.(seat)
  }

  /** One step back: half a card, then a pick, then the last entry. */
  async undo(): Promise<void> {
    if (this.cardKeys.rank.value) this.cardKeys.rank.value = null
    else if (this.isMidEntry) this.backToPrompt()
    else await this.#enter('undo')
  }

  async repeatBets(): Promise<void> {
    const { previous, felt, settings, queue } = this.desk
    const facts = previous ? repeatedBets(previous, felt) : []
    // The limits may have changed since: repeat what still fits, and say what did not.
    const objections = facts.flatMap((fact) => objection(fact, settings, felt) ?? [])
    const blocked = (fact: Fact): boolean =>
      objections.some(
        ({ at, values }) =>
          'seat' in fact && at?.seat === fact.seat && [fact.type, 'ante'].includes(String(values.bet)),
      )
    const allowed = facts.filter((fact) => !blocked(fact))
    if (allowed.length > 0) await this.#enter(allowed)
    const text = (): string =>
      sentences(t, [t('table.notRepeated'), ...objections.slice(0, 1).map((each) => wordRefusal(t, each))])
    if (objections.length > 0) queue.notice.value = { tone: 'caution', text }
  }

  setAmount(slot: AmountSlot): Promise<void> {
    return this.amount.spend((amount) => this.#stake(slot, amount))
  }

  async #stake({ seat, bet }: AmountSlot, amount: Money): Promise<void> {
    if (amount === 0 && bet === 'ante') return this.sitOut(seat)
    const step: Fact[] = [{ type: bet, seat, amount: amount === 0 ? amount : checkStake(amount) }]
    const run = (): Promise<void> => this.desk.enterApproved(step).then(() => this.backToPrompt())
    await this.desk
      .enter(step)
      .catch(offering(({ code }) => code === 'out-of-limit' && { label: 'access.override', run }))
    if (cutChips(amount, this.desk.settings.chips).short === 0) return
    const text = (): string => t('table.oddStake', { seat, amount: showAmount(amount) })
    this.desk.queue.notice.value = { tone: 'caution', text }
  }

  async sitOut(seat: Seat): Promise<void> {
    if (this.desk.felt.seats[seat]) await this.desk.enter([{ type: 'sit-out', seat }])
    this.backToPrompt()
  }

  async deal(): Promise<void> {
    await this.#keepAmount()
    await this.#enter([{ type: 'deal' }])
  }

  async decide({ seat, street }: DecisionSlot, decision: Decision): Promise<void> {
    await this.#enter([{ type: 'decide', seat, street, decision }])
    const { felt, queue } = this.desk
    const facts = felt.seats[seat]
    if (decision === 'fold' && facts && hasLiveBonus(facts, felt.rules)) {
      queue.notice.value = { tone: 'caution', text: () => t('table.tuck', { seat }) }
    }
  }

  async allDecide(street: Street, decision: Decision): Promise<void> {
    const facts = remainingSeatsDecide(this.desk.felt, street, decision)
    if (facts.length > 0) await this.#enter(facts)
  }

  async setCard(slot: CardSlot, card: Card | null): Promise<void> {
    const { holder, index } = slot
    const wasPicked = this.cursor.picked.value !== null
    const swap = card && swapCard(this.desk.felt, slot, card)
    await this.#enter([{ type: 'card', holder, index, card }]).catch(
      offering(
        ({ code }) =>
          code === 'duplicate-card' && !!swap && { label: 'table.moveCard', run: () => this.#enter(swap) },
      ),
    )
    const missing = cardsOf(this.desk.felt, holder).indexOf(null)
    if (wasPicked && card && holder !== 'board' && missing >= 0)
      this.cursor.picked.value = { kind: 'card', holder, index: missing }
    if (typeof holder === 'number' && missing < 0) this.shown.value = holder
  }

  /** A tap goes to wherever the prompt is when its turn in the queue comes. */
  async tapCard(card: Card): Promise<void> {
    const at = this.cursor.at.value
    if (at.kind === 'card') await this.setCard(at, card)
  }

  async toggleMuck(seat: Seat): Promise<void> {
    await this.#enter([{ type: 'muck', seat, mucked: !this.desk.felt.seats[seat]?.mucked }])
    this.shown.value = seat
  }

  async #keepAmount(): Promise<void> {
    const at = this.cursor.at.value
    if (at.kind === 'amount') await this.setAmount(at)
  }

  async #enter(step: Fact[] | 'undo'): Promise<void> {
    await this.desk.enter(step)
    this.backToPrompt()
  }

  #reset(): void {
    this.backToPrompt()
    this.shown.value = null
    this.walk.goTo(null)
  }
}
