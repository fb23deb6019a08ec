<script setup lang="ts">
import { computed, defineAsyncComponent, watchEffect } from 'vue'
import { RouterLink, RouterView, useRoute, useRouter } from 'vue-router'
import TestClock from '../screens/training/TestClock.vue'
import TestGate from '../screens/training/TestGate.vue'
import SampleButton from '../ui/ledger/SampleButton.vue'
import SampleStamp from '../ui/print/SampleStamp.vue'
import { contact, IS_SHARED } from '../ui/service/contact.ts'
import { HOMES, mayOpen } from '../ui/service/reach.ts'
import { useService } from '../ui/service/store.ts'
import { useSupervisor } from '../ui/service/supervisor.ts'
import { t } from '../ui/words/words.ts'
import AppHeader from './AppHeader.vue'
import ContactNotice from './ContactNotice.vue'
import StaleShiftOffer from './StaleShiftOffer.vue'
import SupervisorDialog from './SupervisorDialog.vue'
import TroubleScreen from './TroubleScreen.vue'

const JoinScreen = defineAsyncComponent(() => import('./JoinScreen.vue'))
const SummonsBanner = defineAsyncComponent(() => import('./SummonsBanner.vue'))

const route = useRoute()
const router = useRouter()
const service = useService()
const supervisor = useSupervisor()
// Apart from the table, which changes at every key.
const sample = computed(() => service.table.sample)
const test = computed(() => service.table.test)
const isRetired = computed(() =>
  service.table.tables.some(({ id, retired }) => retired && id === service.table.id),
)
const isJoining = computed(() => IS_SHARED && route.path.startsWith('/join/'))
const watchesFloor = computed(
  () => service.role === 'pit' || (!service.role && service.table.paired && route.path !== '/table'),
)

watchEffect(() => {
  if (service.role && !mayOpen(route.path) && !isJoining.value) void router.replace(HOMES[service.role])
})
</script>

<template>
  <JoinScreen v-if="contact.unpaired || isJoining" />
  <div v-else-if="service.ready" :key="service.ledgers" class="app" @dragover.prevent @drop.prevent>
    <AppHeader />
    <ContactNotice />
    <aside v-if="sample" class="caution row banner screen-only">
      <p class="grow">{{ t('ledger.inSample') }}</p>
      <SampleButton />
    </aside>
    <StaleShiftOffer v-else />
    <SummonsBanner v-if="watchesFloor && route.path !== '/pit/floor'" />
    <aside v-if="test && $route.path !== '/training/test'" class="caution row banner screen-only">
      <TestClock :test />
      <RouterLink class="button" to="/training/test">{{ t('training.test') }}</RouterLink>
    </aside>
    <aside v-if="isRetired && route.path === '/table'" class="caution banner screen-only">
      {{ t('refusal.school.retired') }}
    </aside>
    <SampleStamp v-if="sample" />
    <main>
      <TestGate><RouterView v-if="mayOpen(route.path)" /></TestGate>
    </main>
    <SupervisorDialog v-if="supervisor.answer" />
  </div>
  <TroubleScreen v-else-if="service.trouble" :key="service.trouble.code" :refusal="service.trouble" />
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
  /* Keeps a focused field clear of a bar that sticks to the bottom. */
  scroll-padding-bottom: 110px;
}
</style>
