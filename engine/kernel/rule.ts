// The rule in force, and the fastest way to step a block under it.
//
// A rule has one phase, or two that alternate if it has B0. Each is set on its own, phase 0 first.

import { Circuit } from './circuit';
import { CIRCUIT_BLOCK, LOOKUP_BLOCK, POLYNOMIAL_BLOCK } from './costs';
import { Bees, Hexagonal, Life, Moore, Polynomial, setPolynomial, usePolynomial, VonNeumann } from './logic';
import { Lookup, RULE_OUTCOMES, setLookup, useLookup } from './lookup';

enum Method {
  Life,
  Bees,
  AnyMoore,
  AnyHexagonal,
  AnyVonNeumann,
  Lookup,
}

let method = Method.Life;
let alternates = false;

/** What one block's generation costs, in ticks. */
export let blockCost: i64 = 0;

/** Bit n of `birth` and `survival` is the outcome for n neighbours, of 8, 6 or 4. */
export function setCountingRule(phase: u32, birth: i32, survival: i32, neighbours: i32): void {
  alternates = phase === 1;
  method = neighbours === 4 ? Method.AnyVonNeumann : neighbours === 6 ? Method.AnyHexagonal : Method.AnyMoore;
  if (!alternates) method = ownCircuit(birth, survival);
  blockCost = method < Method.AnyMoore ? CIRCUIT_BLOCK : POLYNOMIAL_BLOCK;
  setPolynomial(phase, birth, survival);
  usePolynomial(0);
}

/** The circuit that was made for just this rule, if there is one. */
function ownCircuit(birth: i32, survival: i32): Method {
  if (method === Method.AnyHexagonal && birth === 0b11100 && survival === 0b1100) return Method.Bees;
  return method === Method.AnyMoore && birth === 0b1000 && survival === 0b1100 ? Method.Life : method;
}

/** Where the host writes a rule's 512 outcomes, a byte each, before it calls `setLookupRule`. */
export function outcomesAddress(): usize {
  return RULE_OUTCOMES;
}

export function setLookupRule(phase: u32): void {
  alternates = phase === 1;
  method = Method.Lookup;
  blockCost = LOOKUP_BLOCK;
  setLookup(phase);
  useLookup(0);
}

export function usesLookup(): bool {
  return method === Method.Lookup;
}

/** Chooses the rule's phase for the blocks that are stepped next, which are of this generation. */
export function selectPhase(generation: u32): void {
  if (!alternates) return;
  if (usesLookup()) useLookup(generation & 1);
  else usePolynomial(generation & 1);
}

/** Calls `Task.run<Evolver>(a, b)`, compiled for the rule's method. */
export function withRule<Task>(a: u32, b: u64): void {
  const task = changetype<Task>(0);
  if (method === Method.Life) task.run<Circuit<Moore, Life>>(a, b);
  else if (method === Method.Bees) task.run<Circuit<Hexagonal, Bees>>(a, b);
  else if (method === Method.AnyMoore) task.run<Circuit<Moore, Polynomial>>(a, b);
  else if (method === Method.AnyHexagonal) task.run<Circuit<Hexagonal, Polynomial>>(a, b);
  else if (method === Method.AnyVonNeumann) task.run<Circuit<VonNeumann, Polynomial>>(a, b);
  else task.run<Lookup>(a, b);
}
