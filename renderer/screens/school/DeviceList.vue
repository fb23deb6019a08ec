<script setup lang="ts">
import { shallowRef } from 'vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

type Device = Output<'devices.list'>['devices'][number]

defineProps<{ devices: readonly Device[] }>()

const service = useService()
const revoking = shallowRef<Device | null>(null)

const postOf = ({ table, name }: Device): string => name ?? (table ? tableName(table) : t('role.pit'))
</script>

<template>
  <section class="box" data-test="devices">
    <h2>{{ t('devices.paired') }}</h2>
    <table v-if="devices.length">
      <tbody>
        <tr v-for="device in devices" :key="device.id">
          <td>
            <b>{{ postOf(device) }}</b>
            <p class="soft">
              {{
                [device.name && t('role.trainee'), device.label, showTime(device.pairedAt, 'short')]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </p>
          </td>
          <td :class="device.awaySince === null ? 'gain' : 'soft'">
            {{
              device.awaySince === null
                ? t('devices.connected')
                : t('devices.lastSeen', { time: showTime(device.awaySince, 'short') })
            }}
          </td>
          <td class="number">
            <button @click="revoking = device">{{ t('devices.revoke') }}</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty-note">{{ t('devices.none') }}</p>
    <FormDialog
      v-if="revoking"
      :title="postOf(revoking)"
      :action="t('devices.revoke')"
      :submit="() => service.command('devices.revoke', revoking!.id)"
      danger
      @close="revoking = null"
    >
      <p>{{ t('devices.revokeMeans') }}</p>
    </FormDialog>
  </section>
</template>
