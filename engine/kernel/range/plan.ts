import { HEAP } from '../meter';
import { Plan } from './shared';

export function planned(field: Plan): i32 {
  return load<i32>(HEAP + 4 * field);
}

/** The address of one of the plan's lists or windows. */
export function addressOf(field: Plan): usize {
  return HEAP + <usize>planned(field);
}
