<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import PinDialog from './PinDialog.vue'

const service = useService()

const editing = ref<{ supervisor?: string } | null>(null)
const removing = ref<string | null>(null)
</script>

<template>
  <section class="box">
    <h2>{{ t('access.supervisors') }}</h2>
    <p class="soft">{{ t('access.explained') }}</p>
    <div v-for="name in service.table.supervisors" :key="name" class="row">
      <b class="grow">{{ name }}</b>
      <button @click="editing = { supervisor: name }">{{ t('access.changePin') }}</button>
      <button @click="removing = name">{{ t('common.remove') }}</button>
    </div>
    <div class="row">
      <button class="primary" @click="editing = {}">{{ t('access.add') }}</button>
    </div>
    <p class="soft">{{ t('access.forgotten') }}</p>
  </section>
  <PinDialog v-if="editing" v-bind="editing" @close="editing = null" />
  <FormDialog
    v-if="removing"
    :title="removing"
    :action="t('common.remove')"
    :submit="() => service.command('supervisor.remove', removing!)"
    danger
    @close="removing = null"
  >
    <p>{{ t(service.table.supervisors.length === 1 ? 'access.removeLast' : 'access.removeOne') }}</p>
  </FormDialog>
</template>
