import type { Ref } from 'vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'

/** Who is practising at this screen, on every page of Training. */
export function useTrainee(): Ref<string> {
  // The next trainee to take the table does not practise under the last one's name.
  const { dealer } = useService().table.setup
  return useDraft(`trainee at ${dealer}`, () => dealer ?? '')
}
