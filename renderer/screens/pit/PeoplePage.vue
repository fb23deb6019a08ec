<script setup lang="ts">
import { computed, ref } from 'vue'
import { classListSchema, pinSchema } from '#core/school/people.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()
const { problem, run } = useAction()

const editing = ref<{ name: string; pin: string; again: string; known: boolean } | null>(null)
const removing = ref<string | null>(null)
const pinReady = computed(
  () => pinSchema.safeParse(editing.value?.pin).success && editing.value?.pin === editing.value?.again,
)

const rosterText = ref(service.table.setup.roster.join('\n'))
const roster = computed(() => [
  ...new Set(
    rosterText.value
      .split('\n')
      .map((name) => name.trim())
      .filter(Boolean),
  ),
])
const rosterFits = computed(() => classListSchema.safeParse(roster.value).success)

function edit(name = ''): void {
  editing.value = { name, pin: '', again: '', known: name !== '' }
}
</script>

<template>
  <div class="columns">
    <section class="box">
      <h2>{{ t('access.supervisors') }}</h2>
      <p class="soft">{{ t('access.explained') }}</p>
      <div v-for="name in service.table.supervisors" :key="name" class="row">
        <b class="grow">{{ name }}</b>
        <button @click="edit(name)">{{ t('access.changePin') }}</button>
        <button @click="removing = name">{{ t('common.remove') }}</button>
      </div>
      <div class="row">
        <button class="primary" @click="edit()">{{ t('access.add') }}</button>
      </div>
      <p class="soft">{{ t('access.forgotten') }}</p>
    </section>
    <form class="box" @submit.prevent="run(() => service.command('table.roster', roster))">
      <h2>{{ t('pit.roster') }}</h2>
      <label class="field">{{ t('pit.rosterExplained') }}<textarea v-model="rosterText" rows="12" /></label>
      <ProblemNote :text="rosterFits ? problem : t('pit.rosterTooLong')" />
      <div class="row end">
        <button
          class="primary"
          :disabled="!rosterFits || roster.join() === service.table.setup.roster.join()"
        >
          {{ t('common.save') }}
        </button>
      </div>
    </form>
  </div>
  <FormDialog
    v-if="editing"
    :title="editing.known ? editing.name : t('access.add')"
    :action="t('common.save')"
    :submit="() => service.command('supervisor.set', { name: editing!.name, pin: editing!.pin })"
    :disabled="!editing.name.trim() || !pinReady"
    @close="editing = null"
  >
    <label v-if="!editing.known" class="field"
      >{{ t('common.name') }}<input v-model="editing.name" maxlength="40"
    /></label>
    <label class="field"
      >{{ t('access.newPin')
      }}<input v-model="editing.pin" type="password" inputmode="numeric" maxlength="12" autocomplete="off"
    /></label>
    <label class="field"
      >{{ t('access.again')
      }}<input v-model="editing.again" type="password" inputmode="numeric" maxlength="12" autocomplete="off"
    /></label>
    <ProblemNote
      :text="
        editing.again.length >= editing.pin.length && editing.again && !pinReady ? t('access.badPin') : ''
      "
    />
  </FormDialog>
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
