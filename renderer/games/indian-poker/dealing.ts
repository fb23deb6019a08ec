import { computed, type ComputedRef, type Ref, ref, watch } from 'vue'
import { refuse } from '#core/base/refusal.ts'
import type { Card } from '#core/cards/card.ts'
import { bettingOf, lastActionOf } from '#core/games/indian-poker/betting.ts'
import type { Action, Fact } from '#core/games/indian-poker/facts.ts'
import { seatsInPlay } from '#core/games/indian-poker/felt.ts'
import { type Prompt, promptOf } from '#core/games/indian-poker/prompt.ts'
import { checkStake } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type AmountDraft, useAmountDraft } from '#renderer/ui/desk/amount-draft.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { offering } from '#renderer/ui/desk/input-queue.ts'
import { type CardKeys, useCardKeys } from '#renderer/ui/keys/card-keys.ts'

export type Place = Prompt | { readonly kind: 'top-up'; readonly seat: Seat }

/** What the dealer can do at an Indian Poker table. Keys and taps both end up here. */
export class Dealing {
  readonly desk: Desk<'indian-poker'>
  readonly amount: AmountDraft = useAmountDraft()
  readonly cardKeys: CardKeys = useCardKeys()
  readonly choosingSeat: Ref<boolean> = ref(false)
  readonly picked: Ref<Seat | null> = ref(null)
  /** Where the next key goes. */
  readonly at: ComputedRef<Place>

  constructor(desk: Desk<'indian-poker'>) {
    this.desk = desk
    this.at = computed((): Place => {
      const prompt = promptOf(desk.felt)
      const seat = this.picked.value
      if (!seat || !desk.felt.seats[seat] || prompt.kind === 'action') return prompt
      return { kind: prompt.kind === 'seats' ? 'top-up' : 'card', seat }
    })
    watch(
      () => desk.felt.dealt,
      () => this.backToPrompt(),
      { flush: 'sync' },
    )
  }

  get isMidEntry(): boolean {
    return this.picked.value !== null || this.cardKeys.rank.value !== null || this.choosingSeat.value
  }

  backToPrompt(): void {
    this.picked.value = this.cardKeys.rank.value = null
    this.amount.typed.value = ''
    this.choosingSeat.value = false
  }

  async enter(step: Fact | 'undo'): Promise<void> {
    await this.desk.enter(step === 'undo' ? step : [step])
    this.backToPrompt()
  }

  /** Goes back to the prompt, keeping a top-up that was typed. */
  async finishEntry(): Promise<void> {
    const at = this.at.value
    await this.amount.spend(async (amount) => {
      if (at.kind === 'top-up' && amount)
        await this.desk.enter([{ type: 'top-up', seat: at.seat, amount: checkStake(amount) }])
    })
    this.backToPrompt()
  }

  async pickSeat(seat: Seat): Promise<void> {
    await this.finishEntry()
    const { felt } = this.desk
    if (!felt.dealt && !felt.seats[seat]) return this.enter({ type: 'join', seat })
    if (felt.voided) refuse('bad-action.round-void')
    if (felt.dealt && !seatsInPlay(felt).includes(seat)) refuse('bad-seat.empty', {}, { seat })
    if (promptOf(felt).kind === 'action') refuse('bad-action.too-early')
    this.picked.value = seat
  }

  leave(seat: Seat): Promise<void> {
    return this.enter({ type: 'leave', seat, name: this.desk.players[seat] ?? null })
  }

  async giveButton(seat: Seat): Promise<void> {
    await this.finishEntry()
    await this.enter({ type: 'button', seat })
  }

  async undo(): Promise<void> {
    if (this.cardKeys.rank.value) this.cardKeys.rank.value = null
    else if (this.isMidEntry) this.backToPrompt()
    else await this.enter('undo')
  }

  /** For whichever seat's turn it is when this comes up in the queue. */
  async act(action: Action): Promise<void> {
    const at = this.at.value
    if (at.kind === 'action') await this.enter({ type: 'act', seat: at.seat, action })
  }

  async setCard(card: Card | null): Promise<void> {
    const at = this.at.value
    if (at.kind !== 'card') return
    const fact: Fact = { type: 'card', seat: at.seat, card }
    const holder = seated(this.desk.felt.seats).find((each) => each.card === card)
    const moveFrom = (seat: Seat): Promise<void> =>
      this.desk.enter([{ type: 'card', seat, card: null }, fact]).then(() => this.backToPrompt())
    await this.enter(fact).catch(
      offering(
        ({ code }) =>
          code === 'duplicate-card' &&
          !!holder && { label: 'table.moveCard', run: () => moveFrom(holder.seat) },
      ),
    )
  }

  otherAnswer(seat: Seat): 'call' | 'fold' {
    return lastActionOf(bettingOf(this.desk.felt), seat) === 'fold' ? 'call' : 'fold'
  }

  async nameSeat(seat: Seat): Promise<void> {
    await this.finishEntry()
    this.desk.nameSeat?.(seat)
  }
}
