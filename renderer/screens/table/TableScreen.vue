<script setup lang="ts">
import { useWakeLock } from '@vueuse/core'
import { computed, defineAsyncComponent, onUnmounted, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import { showAmount } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { screensOf } from '#renderer/games/games.ts'
import KeysDialog from '#renderer/ui/console/KeysDialog.vue'
import VoidDialog from '#renderer/ui/console/VoidDialog.vue'
import ScaledBox from '#renderer/ui/controls/ScaledBox.vue'
import type { Desk, Payout, Tool } from '#renderer/ui/desk/desk.ts'
import { pickingDealer } from '#renderer/ui/desk/picking-dealer.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import { useLiveDesk } from './live-desk.ts'
import SeatDialog, { type Trade } from './SeatDialog.vue'
import StartMispayDialog from './StartMispayDialog.vue'
import { switchGame } from './switch-game.ts'

const CameraDialog = defineAsyncComponent(() => import('#renderer/ui/camera/CameraDialog.vue'))

const router = useRouter()
const service = useService()
// Whatever a supervisor unlocked elsewhere, the table is the dealer's.
service.lock()

if (service.role === 'table') {
  const awake = useWakeLock()
  // A tablet that is saving its battery refuses.
  awake.request('screen').catch(() => undefined)
  onUnmounted(awake.release)
}

const dialog = ref<'keys' | 'void' | 'ruling' | 'camera' | null>(null)
const naming = ref<Seat | null>(null)
const mispaid = shallowRef<Payout | null>(null)
const screens = computed(() => screensOf(service.table.round.game))
const lastRound = computed(() => service.table.lastRound)

const desk: Desk = useLiveDesk({
  nameSeat: (seat) => (naming.value = seat),
  startMispay: (payout) => (mispaid.value = payout),
  tools: (): Tool[] => [
    { label: 'table.keys', key: '?', run: () => (dialog.value = 'keys') },
    {
      label: 'table.lastRound',
      key: 'P',
      disabled: !lastRound.value,
      run: () => router.push(`/history/${lastRound.value}`),
    },
    { label: 'camera.title', key: 'Z', run: () => (dialog.value = 'camera') },
    { label: 'keys.game', key: 'G', keyOnly: true, run: switchGame },
    { label: 'table.pickDealer', key: 'W', keyOnly: true, run: () => (pickingDealer.value = true) },
    { label: 'table.ruling', key: 'I', disabled: !service.begun, run: () => (dialog.value = 'ruling') },
    { label: 'table.void', key: 'V', disabled: !service.begun, run: () => (dialog.value = 'void') },
  ],
})

function sayRecorded(trade: Trade, moved: Money): void {
  const values = { seat: known(naming.value), amount: showAmount(moved, desk.settings.currency) }
  desk.queue.notice.value = { tone: 'caution', text: () => t(`seat.recorded.${trade}`, values) }
}
</script>

<template>
  <!-- The table fills a large display, and stays whole on a small or zoomed one. -->
  <ScaledBox :width="1000" :height="560" only="shrink">
    <ScaledBox :width="1366" :height="720" only="grow"> <component :is="screens.console" :desk /> </ScaledBox
  ></ScaledBox>
  <KeysDialog v-if="dialog === 'keys'" :groups="screens.keys" @close="dialog = null" />
  <component :is="screens.void ?? VoidDialog" v-if="dialog === 'void'" :desk @close="dialog = null" />
  <component :is="screens.ruling" v-if="dialog === 'ruling'" :desk @close="dialog = null" />
  <CameraDialog
    v-if="dialog === 'camera'"
    :game="service.table.round.game"
    :begun="service.begun"
    @close="dialog = null"
  />
  <SeatDialog v-if="naming" :seat="naming" @recorded="sayRecorded" @close="naming = null" />
  <StartMispayDialog v-if="mispaid" :payout="mispaid" @close="mispaid = null" />
</template>
