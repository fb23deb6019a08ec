<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { Invitation } from '#core/school/roles.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { PRESENCE_MS } from '#renderer/ui/school/floor.ts'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import CodeDialog, { type Code } from './CodeDialog.vue'
import DeviceList from './DeviceList.vue'
import TablesBox from './TablesBox.vue'

const service = useService()
const job = useJob()
const { data: network, refresh } = useQuery('devices.list', () => null)
useIntervalFn(refresh, PRESENCE_MS)
const stopping = shallowRef(false)
const code = shallowRef<Code | null>(null)

const offers = computed((): [string, Invitation][] => [
  ...service.table.tables
    .filter(({ retired }) => !retired)
    .map(({ id }): [string, Invitation] => [tableName(id), { role: 'table', table: id }]),
  [t('role.pit'), { role: 'pit' }],
  [t('devices.class'), { role: 'trainee', name: null }],
])

async function share(on: boolean): Promise<void> {
  await job.call('devices.share', on)
  refresh()
}

async function invite(title: string, invitation: Invitation): Promise<void> {
  const offered = await job.call('devices.invite', invitation)
  code.value = { ...offered, title, forClass: invitation.role === 'trainee' }
}
</script>

<template>
  <div v-if="network" class="columns">
    <div class="stack">
      <section class="box">
        <h2>{{ t('sharing.title') }}</h2>
        <ProblemNote :text="job.problem.value || (network.problem ? wordRefusal(t, network.problem) : '')" />
        <template v-if="network.shared">
          <p data-test="shared">
            {{ t('sharing.serving', { address: network.shared.addresses.join(' , ') }) }}
          </p>
          <fieldset>
            <legend>{{ t('devices.pairAs') }}</legend>
            <div class="row">
              <button
                v-for="[title, invitation] in offers"
                :key="title"
                @click="job.run(() => invite(title, invitation))"
              >
                {{ title }}
              </button>
            </div>
          </fieldset>
          <div v-if="!service.role" class="row">
            <p class="soft grow">{{ t('sharing.hostMustRun') }}</p>
            <button @click="stopping = true">{{ t('sharing.stop') }}</button>
          </div>
        </template>
        <template v-else>
          <p class="soft">{{ t('sharing.explained') }}</p>
          <p v-if="service.table.supervisors.length === 0" class="caution">
            {{ t('refusal.sharing.no-supervisor') }}
          </p>
          <div v-else class="row">
            <button class="primary" @click="job.run(() => share(true))">{{ t('sharing.start') }}</button>
          </div>
        </template>
      </section>
      <TablesBox />
    </div>
    <DeviceList :devices="network.devices" />
    <FormDialog
      v-if="stopping"
      :title="t('sharing.title')"
      :action="t('sharing.stop')"
      :submit="() => share(false)"
      danger
      @close="stopping = false"
    >
      <p>{{ t('sharing.stopMeans') }}</p>
    </FormDialog>
    <CodeDialog
      v-if="code && network.shared"
      :code
      :shared="network.shared"
      :devices="network.devices"
      @close="code = null"
    />
  </div>
</template>
