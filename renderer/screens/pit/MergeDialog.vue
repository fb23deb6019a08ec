<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { matchName } from '#core/school/names.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

const { name, alike, people } = defineProps<{ name: string; alike?: string; people: Output<'people.list'> }>()

const service = useService()
const typed = ref(alike ?? '')
const keepsOwn = ref(false)

const others = computed(() => people.map((person) => person.name).filter((each) => each !== name))
const other = computed(() => matchName(typed.value, others.value))
const pair = computed(() => people.filter((person) => [name, other.value].includes(person.name)))
const merge = computed(
  () => other.value && (keepsOwn.value ? { name: other.value, into: name } : { name, into: other.value }),
)

function recordsOf(who: string | undefined): number {
  const person = people.find((each) => each.name === who)
  return person ? person.dealt + person.played + person.answered : 0
}

// The name that is used less is the likelier slip.
watch(other, (now) => (keepsOwn.value = recordsOf(name) > recordsOf(now)), { immediate: true })
</script>

<template>
  <FormDialog
    :title="t('people.mergeWho', { name })"
    :action="t('people.merge')"
    :submit="() => merge && service.command('people.merge', merge)"
    :disabled="!merge"
    :width="560"
  >
    <NameField
      v-model="typed"
      :label="t('people.sameAs')"
      :offer="alike ? undefined : 'class'"
      :except="[name]"
    />
    <template v-if="merge">
      <fieldset>
        <legend>{{ t('people.keepName') }}</legend>
        <label v-for="person in pair" :key="person.name" class="choice">
          <input v-model="keepsOwn" type="radio" name="kept" :value="person.name === name" />
          <b class="grow">{{ person.name }}</b>
          <small class="soft">{{ t('people.figures', { ...person }) }}</small>
        </label>
      </fieldset>
      <p>{{ t('people.mergeMeans', merge) }}</p>
    </template>
  </FormDialog>
</template>
