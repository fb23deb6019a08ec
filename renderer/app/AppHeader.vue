<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import DealerDialog from '../screens/table/DealerDialog.vue'
import { switchGame } from '../screens/table/switch-game.ts'
import { useCamera } from '../ui/camera/store.ts'
import { pickingDealer } from '../ui/desk/picking-dealer.ts'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { useSupervisor } from '../ui/service/supervisor.ts'
import { language, setLanguage, t } from '../ui/words/words.ts'
import CallButton from './CallButton.vue'
import LedgerAlert from './LedgerAlert.vue'
import SaveState from './SaveState.vue'
import ScreenLinks from './ScreenLinks.vue'
import TablePicker from './TablePicker.vue'

const service = useService()
const camera = useCamera()
const supervisor = useSupervisor()

// Apart from the table, which changes at every key.
const where = computed(() => {
  const { game, number } = service.table.round
  // Another table may take the next number first.
  if (service.hasTables && !service.begun) return t(`game.${game}`)
  return `${t(`game.${game}`)} · ${t('common.round', { round: number })}`
})
const dealer = computed(() => service.table.setup.dealer)

const deals = computed(() => !service.role || service.role === 'table')
const paired = computed(() => service.table.paired)

const switching = useAction()

async function switchLanguage(): Promise<void> {
  const other = language.value === 'en' ? 'ja' : 'en'
  // The switch works even when the choice cannot be stored; the header then says "Not saved".
  await service.command('table.prefer', { language: other }).catch(() => setLanguage(other))
}
</script>

<template>
  <header :class="{ away: $route.path !== '/table' }" @mousedown.prevent>
    <strong>Tableside</strong>
    <ScreenLinks />
    <span class="grow" />
    <TablePicker v-if="service.hasTables && !$route.path.startsWith('/pit/floor/')" />
    <button
      v-if="deals"
      :class="{ unseen: $route.path.startsWith('/training/sitting') }"
      class="quiet where"
      :disabled="service.begun"
      :title="t('keys.game')"
      data-test="game"
      @click="switching.run(switchGame)"
    >
      <span class="one-line">{{ where }}</span>
      <kbd v-if="!service.begun">G</kbd>
    </button>
    <button v-if="deals" class="quiet person" data-test="dealer-name" @click="pickingDealer = true">
      <span class="one-line">{{ dealer ?? t('table.pickDealer') }}</span><kbd>W</kbd>
    </button>
    <button v-if="supervisor.name" class="quiet person" aria-pressed="true" @click="service.lock()">
      <span class="one-line">{{ t('access.lock', { name: supervisor.name }) }}</span>
    </button>
    <span v-if="camera.stream" class="camera" data-test="camera-on">● {{ t('camera.title') }}</span>
    <CallButton v-if="paired && $route.path === '/table'" />
    <LedgerAlert v-if="!service.role" />
    <SaveState />
    <RouterLink class="button quiet help" to="/help" :aria-label="t('menu.help')" :title="t('menu.help')"
      >?</RouterLink
    >
    <button class="quiet" :lang="language === 'en' ? 'ja' : 'en'" @click="switchLanguage">
      {{ t('app.otherLanguage') }}
    </button>
  </header>
  <DealerDialog v-if="pickingDealer" @close="pickingDealer = false" />
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 0 8px;
  flex: none;
  min-height: 48px;
  padding: 0 8px 0 20px;
  font-size: 15px;
  white-space: nowrap;
}

/* A tablet has no room for the name, and no keys to hint at. */
@media (width < 1200px) {
  header {
    gap: 0 2px;
    padding-left: 6px;
    font-size: 14px;
  }

  strong,
  kbd {
    display: none;
  }
}

/* Zoomed in. */
@media (width < 1000px) {
  header {
    flex-wrap: wrap;
  }
}

/* A phone keeps the table's own buttons for the table. */
@media (width < 700px) {
  header {
    gap: 0;
    padding: 0;
    font-size: 13px;
  }

  .away :is(.where, [data-test='dealer-name']) {
    display: none;
  }

  header > .quiet {
    padding: 0 4px;
  }

  header > .help {
    min-width: 24px;
  }
}

strong {
  margin-right: 8px;
  font-size: 17px;
}

.quiet.where {
  padding: 0 8px;
  opacity: 1;
  color: var(--soft);
}

/* Beside a practice round, the real table's would mislead. */
.unseen {
  visibility: hidden;
}

.help {
  flex: none;
  min-width: var(--target);
  padding: 0;
}

.person {
  max-width: 190px;
  padding: 0 8px;
}

.camera {
  flex: none;
  color: #7fdcff;
  white-space: nowrap;
}
</style>
