<script setup lang="ts">
import { computed, ref } from 'vue'
import { bettingOf, choicesIn } from '#core/games/indian-poker/play/betting.ts'
import { seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { canChangeAnswer } from '#core/games/indian-poker/play/legal.ts'
import { isMatchOver, isMatchPlayed } from '#core/games/indian-poker/play/match.ts'
import { PHASES, promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { settle } from '#core/games/indian-poker/play/settle.ts'
import { cardsByCamera } from '#core/round/by-camera.ts'
import { seated, SEATS } from '#core/round/seat.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import { wordPot } from '#locales/games/indian-poker/wording.ts'
import { useCameraAt } from '#renderer/ui/camera/live-table.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import AmountPad from '#renderer/ui/console/AmountPad.vue'
import BigChoices, { type Choice } from '#renderer/ui/console/BigChoices.vue'
import ConsoleFrame, { type MainButton } from '#renderer/ui/console/ConsoleFrame.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { useDeskKeys } from '#renderer/ui/desk/desk-keys.ts'
import { useKeying } from '#renderer/ui/desk/keying.ts'
import { t } from '#renderer/ui/words/words.ts'
import AgreeDialog from './AgreeDialog.vue'
import IndianFelt from './IndianFelt.vue'
import { EYES } from './keying/camera.ts'
import { KEYBOARD } from './keying/keys.ts'
import { matchMoves, mayRejoin } from './keying/match-moves.ts'
import * as moves from './keying/moves.ts'
import { isMidEntry, placeOf, startOn } from './keying/state.ts'
import { promptText } from './prompt-text.ts'
import RejoinDialog from './RejoinDialog.vue'

const { desk } = defineProps<{ desk: Desk<'indian-poker'> }>()

const round = computed(() => {
  const { felt, previous, steps, players } = desk
  return { felt, previous, steps, players }
})
const keying = useKeying(desk, KEYBOARD, round, startOn(desk.felt))
const { state, read, make, tap } = keying
const notice = keying.drawn('notice')
useCameraAt(desk, EYES, round, keying)
const at = computed(() => placeOf(state.value, round.value))
const { push } = desk.queue
const dialog = ref<'agree' | 'rejoin' | null>(null)
// A correction keeps its round's rules, and must not change those of the live table.
const { live } = desk

/** What opens a dialog between rounds. */
const dialogs = computed((): Choice[] => [
  ...(mayRejoin(desk.felt).length > 0
    ? [{ label: t('indian.rejoin'), key: 'J', run: () => (dialog.value = 'rejoin') }]
    : []),
  ...(live ? [{ label: t('indian.agree'), key: 'A', run: () => (dialog.value = 'agree') }] : []),
])

useDeskKeys(desk, (key) => {
  const opens = at.value.kind === 'seats' ? dialogs.value.find((each) => each.key === key.name) : undefined
  return opens?.run ?? read(key)
})

const seat = computed(() => ('seat' in at.value ? at.value.seat : null))
const phases = computed(() =>
  PHASES.map((phase) => ({
    label: t(`indian.phase.${phase}`),
    current: phase === promptOf(desk.felt).kind,
  })),
)
const used = computed(() => new Set(seated(desk.felt.seats).map(({ card }) => card)))

const main = computed((): MainButton | undefined => {
  if (at.value.kind === 'top-up')
    return { label: t(state.value.typed ? 'indian.topUp' : 'table.done'), run: () => make(moves.finishEntry) }
  if (at.value.kind !== 'seats')
    return at.value.kind === 'result'
      ? { label: t(desk.confirmLabel), final: true, run: desk.confirm }
      : undefined
  const ready = seatsInPlay(desk.felt).length >= 2 && !isMatchPlayed(desk.felt)
  return ready ? { label: t('table.deal'), final: true, run: () => make(moves.deal) } : undefined
})

const seating = computed((): { choices: Choice[]; lesser: Choice[] } => {
  const match = matchMoves(desk.felt).map(({ label, key, move }): Choice => ({
    label: t(label),
    key,
    run: () => make(move),
  }))
  if (isMatchOver(desk.felt))
    return {
      choices: match.map((each, index) => ({ ...each, tone: index ? undefined : 'go' })),
      lesser: dialogs.value,
    }
  const open = SEATS.find((each) => !desk.felt.seats[each])
  const join = open && {
    label: t('indian.join', { seat: open }),
    key: String(open),
    run: () => make(moves.pickSeat(open)),
  }
  return { choices: join ? [join, ...dialogs.value] : dialogs.value, lesser: match }
})

const actions = computed(() =>
  choicesIn(bettingOf(desk.felt)).map((action, index): Choice => ({
    label: index ? t(`decision.${action}`) : `${t(`decision.${action}`)} ${desk.felt.rules.bet}`,
    key: action.charAt(0).toUpperCase(),
    tone: index ? 'stop' : 'go',
    run: () => make(moves.act(action)),
  })),
)
</script>

<template>
  <ConsoleFrame
    :desk
    :text="promptText(state, round)"
    :notice
    :phases
    :main
    :mid-entry="isMidEntry(state)"
    :undo="() => make(moves.undo)"
  >
    <template #felt>
      <IndianFelt
        :felt="desk.felt"
        :players="desk.players"
        :by-camera="cardsByCamera(desk.steps)"
        :current="seat"
        :keying="at.kind === 'card'"
        :rank="state.rank"
        :nameable="!!desk.nameSeat"
        @pick-seat="(each) => tap(moves.pickSeat(each))"
        @pick-player="(each) => tap(moves.nameSeat(each))"
      />
    </template>
    <template #aside>
      <div v-if="seat" class="row">
        <button
          v-if="at.kind === 'card' && canChangeAnswer(desk.felt, seat)"
          @click="tap(moves.changeAnswer(seat))"
        >
          {{ t('indian.changeTo', { action: t(`decision.${moves.otherAnswer(desk.felt, seat)}`) }) }}
          <kbd v-if="state.picked">F</kbd>
        </button>
        <button v-if="at.kind === 'top-up' && desk.nameSeat" @click="tap(moves.nameSeat(seat))">
          {{ t('seat.menu') }} <kbd>N</kbd>
        </button>
      </div>
    </template>
    <BigChoices v-if="at.kind === 'seats'" v-bind="seating" @choose="push" />
    <AmountPad
      v-else-if="at.kind === 'top-up'"
      :label="t('indian.topUp')"
      :typed="state.typed"
      standing="0"
      :chips="STAKES_PRESETS.plain.chips"
      @add="(chip) => tap(moves.addChip(chip))"
      @clear="make(moves.set({ typed: '' }))"
    >
      <button @click="tap(moves.giveButton(at.seat))">{{ t('indian.giveButton') }} <kbd>B</kbd></button>
      <button @click="tap(moves.leave(at.seat))">{{ t('indian.leave') }} <kbd>X</kbd></button>
    </AmountPad>
    <BigChoices v-else-if="at.kind === 'action'" :choices="actions" @choose="push" />
    <CardPad
      v-else-if="at.kind === 'card'"
      :used
      movable
      :rank="state.rank"
      @pick="(card) => tap(moves.setCard(card))"
    />
    <div v-else class="box why" role="status" data-test="why">
      <p v-for="line in wordPot(t, settle(desk.felt))" :key="line">{{ line }}</p>
    </div>
  </ConsoleFrame>
  <AgreeDialog v-if="dialog === 'agree'" @close="dialog = null" />
  <RejoinDialog
    v-if="dialog === 'rejoin'"
    :felt="desk.felt"
    :steps="desk.steps"
    :players="desk.players"
    :joined="state.joined"
    :rejoin="(to, leaver) => make(moves.rejoin(to, leaver))"
    @close="dialog = null"
  />
</template>

<style scoped>
.why {
  align-content: center;
  font-size: 20px;
  text-align: center;
}
</style>
