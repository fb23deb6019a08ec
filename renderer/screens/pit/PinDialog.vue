<script setup lang="ts">
import { computed, ref } from 'vue'
import { matchName } from '#core/school/names.ts'
import { pinSchema } from '#core/school/people.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

/** Changes a supervisor's PIN or, given none, adds one. */
const { supervisor } = defineProps<{ supervisor?: string }>()

const service = useService()
const name = ref('')
const pin = ref('')
const again = ref('')
/** Whose PIN the user has agreed to replace. */
const replacing = ref<string | false>(false)

const holder = computed(() => matchName(name.value, service.table.supervisors))
const pinReady = computed(() => pinSchema.safeParse(pin.value).success && pin.value === again.value)
const nameReady = computed(() => (holder.value ? replacing.value === holder.value : supervisor || name.value))

async function save(): Promise<void> {
  await service.command('supervisor.set', { name: supervisor ?? holder.value ?? name.value, pin: pin.value })
}
</script>

<template>
  <FormDialog
    :title="supervisor ?? t('access.add')"
    :action="t('common.save')"
    :submit="save"
    :disabled="!nameReady || !pinReady"
  >
    <NameField
      v-if="!supervisor"
      v-model="name"
      :label="t('common.name')"
      offer="signers"
      :except="service.table.supervisors"
    />
    <div v-if="holder" class="caution">
      <p role="status">{{ t('people.supervisorAlready', { name: holder }) }}</p>
      <label class="choice"
        ><input v-model="replacing" type="checkbox" :true-value="holder" />{{
          t('people.replacePin', { name: holder })
        }}</label
      >
    </div>
    <label class="field"
      >{{ t('access.newPin')
      }}<input v-model="pin" type="password" inputmode="numeric" maxlength="12" autocomplete="off"
    /></label>
    <label class="field"
      >{{ t('access.again')
      }}<input v-model="again" type="password" inputmode="numeric" maxlength="12" autocomplete="off"
    /></label>
    <ProblemNote :text="again && again.length >= pin.length && !pinReady ? t('access.badPin') : ''" />
  </FormDialog>
</template>
