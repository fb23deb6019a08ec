<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import { renderSVG } from 'uqr'
import { computed, ref, watch } from 'vue'
import AppDialog from '#renderer/ui/controls/AppDialog.vue'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import PairingHelp from '#renderer/ui/school/PairingHelp.vue'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

type Network = Output<'devices.list'>
export type Code = Output<'devices.invite'> & { title: string; forClass: boolean }

const { code, shared, devices } = defineProps<{
  code: Code
  shared: NonNullable<Network['shared']>
  devices: Network['devices']
}>()
const emit = defineEmits<{ close: [] }>()

const address = ref(shared.addresses[0])
// After the #, a browser sends it to no server and no log.
const picture = computed(
  () =>
    `data:image/svg+xml,${encodeURIComponent(renderSVG(`${address.value}#/join/${code.code}`, { border: 3 }))}`,
)
const until = Date.now() + code.lasts
const now = useTimestamp({ interval: 1000 })

const before = devices.map(({ id }) => id)
const joined = computed(() => devices.filter(({ id }) => !before.includes(id)))
watch(joined, (some) => !code.forClass && some.some(({ role }) => role !== 'trainee') && emit('close'))
</script>

<template>
  <AppDialog :title="t('devices.pairing', { post: code.title })" :width="720" @close="$emit('close')">
    <div v-if="now < until" class="offer">
      <img :src="picture" :alt="t('devices.qr')" width="240" height="240" />
      <div class="stack">
        <p>{{ t('devices.scan') }}</p>
        <ChoiceField
          v-if="shared.addresses.length > 1"
          v-model="address"
          :label="t('devices.address')"
          :options="shared.addresses"
          :word="String"
        />
        <b v-else>{{ address }}</b>
        <b class="code" data-test="code">{{ code.code.replace(/.{4}/, '$&-') }}</b>
        <p class="soft">
          {{ t(code.forClass ? 'devices.forMany' : 'devices.forOne', { time: showDuration(until - now) }) }}
        </p>
        <p v-if="code.forClass" role="status">{{ t('devices.joined', { count: joined.length }) }}</p>
      </div>
    </div>
    <p v-else class="caution">{{ t('devices.expired') }}</p>
    <PairingHelp />
    <small class="soft print">{{ t('devices.fingerprint', { fingerprint: shared.fingerprint }) }}</small>
    <div class="row end">
      <button @click="$emit('close')">{{ t('common.close') }}</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.offer {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 16px 24px;
}

.offer .stack {
  flex: 1 1 240px;
}

img {
  border-radius: 8px;
}

.code {
  color: var(--gold);
  font-size: 38px;
  letter-spacing: 0.06em;
}

.print {
  overflow-wrap: anywhere;
}
</style>
