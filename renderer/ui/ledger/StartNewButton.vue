<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import FormDialog from '../controls/FormDialog.vue'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

const router = useRouter()
const service = useService()
const asking = ref(false)

async function startNew(): Promise<void> {
  await service.job('ledger.start-new', null, crypto.randomUUID())
  await router.push('/table')
}
</script>

<template>
  <button @click="asking = true">{{ t('backup.startNew') }}</button>
  <FormDialog
    v-if="asking"
    :title="t('backup.startNew')"
    :action="t('backup.startNew')"
    :submit="startNew"
    danger
    @close="asking = false"
  >
    <p>{{ t('backup.startNewExplained') }}</p>
  </FormDialog>
</template>
