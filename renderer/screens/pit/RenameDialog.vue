<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { name } = defineProps<{ name: string }>()

const service = useService()
const to = ref(name)
</script>

<template>
  <FormDialog
    :title="t('people.renameWho', { name })"
    :action="t('people.rename')"
    :submit="() => service.command('people.rename', { name, to })"
    :disabled="!to || to === name"
  >
    <label class="field"
      >{{ t('people.renameTo') }}<input v-model.trim="to" maxlength="40" autocomplete="off"
    /></label>
    <p class="soft">{{ t('people.renameMeans', { name }) }}</p>
  </FormDialog>
</template>
