<script setup lang="ts">
import { ref } from 'vue'
import { FIRST_TABLE } from '#core/table/tables.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()
const { problem, run } = useAction()
/** Without a table, it is a new one's name. */
const naming = ref<{ at?: number; name: string } | null>(null)

function save({ at, name }: { at?: number; name: string }): Promise<unknown> {
  return service.command(at ? 'school.rename-table' : 'school.add-table', name, { at })
}
</script>

<template>
  <section class="box" data-test="tables">
    <h2>{{ t('school.tables') }}</h2>
    <table>
      <tbody>
        <tr v-for="{ id, name, retired } in service.table.tables" :key="id">
          <td>
            {{ tableName(id) }} <span v-if="retired" class="tag">{{ t('school.retired') }}</span>
          </td>
          <td>
            <div class="row end">
              <button
                v-if="id !== FIRST_TABLE"
                @click="run(() => service.command('school.retire-table', !retired, { at: id }))"
              >
                {{ t(retired ? 'school.reopen' : 'school.retire') }}
              </button>
              <button @click="naming = { at: id, name }">{{ t('people.rename') }}</button>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
    <ProblemNote :text="problem" />
    <div class="row">
      <button @click="naming = { name: '' }">{{ t('school.add') }}</button>
    </div>
    <FormDialog
      v-if="naming"
      :title="naming.at ? tableName(naming.at) : t('school.add')"
      :action="t(naming.at ? 'people.rename' : 'school.add')"
      :submit="() => save(naming!)"
      @close="naming = null"
    >
      <label class="field">
        {{ t('setting.tableName') }}
        <input
          v-model.trim="naming.name"
          maxlength="40"
          autocomplete="off"
          :placeholder="t('school.numbered', { table: naming.at ?? service.table.tables.length + 1 })"
        />
      </label>
      <p v-if="!naming.at" class="soft">{{ t('school.addMeans', { name: tableName(service.table.id) }) }}</p>
    </FormDialog>
  </section>
</template>
