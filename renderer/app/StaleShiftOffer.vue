<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { refuse } from '#core/base/refusal.ts'
import ProblemNote from '../ui/controls/ProblemNote.vue'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { showTime } from '../ui/words/time.ts'
import { t } from '../ui/words/words.ts'

// A night shift that crosses midnight is not yesterday's: it must also have been idle this long.
const IDLE_MS = 4 * 60 * 60 * 1000

const service = useService()
const { problem, run } = useAction()

const atLaunch = service.table.shift
const today = new Date().setHours(0, 0, 0, 0)
const wanted = ref(!!atLaunch && atLaunch.openedAt < today && Date.now() - atLaunch.lastActive > IDLE_MS)
const shift = computed(() => (wanted.value && service.table.shift?.id === atLaunch?.id ? atLaunch : null))

async function closeUncounted(id: number): Promise<void> {
  if (service.begun) refuse('books.round-in-progress')
  await service.command('shift.close', { shift: id, count: null })
}
</script>

<template>
  <aside v-if="shift" class="caution banner row screen-only" @mousedown.prevent>
    <p class="grow">
      {{ t('pit.staleShift', { shift: shift.id, time: showTime(shift.openedAt, 'short') }) }}
    </p>
    <ProblemNote :text="problem" />
    <button @click="run(() => closeUncounted(shift!.id))">
      {{ t('pit.closeUncounted') }}
    </button>
    <RouterLink class="button" to="/pit/shift" @click="wanted = false">{{
      t('pit.countAndClose')
    }}</RouterLink>
    <button @click="wanted = false">{{ t('pit.keepOpen') }}</button>
  </aside>
</template>
