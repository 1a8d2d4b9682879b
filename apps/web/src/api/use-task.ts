import { useMutation, useMutationState, type Mutation, type MutationState } from '@tanstack/react-query';
import { useLayoutEffect } from 'react';
import { answers } from './hooks.js';

interface Steps<Order, Result> {
  run: (order: Order) => Promise<Result>;
  /** Stores the result, even if the view has been left. An order that was overtaken or dropped doesn't get here. */
  keep?: (result: Result) => void;
}

export interface Task<Order, Result> {
  /** `onward` is for leading the user on, so it runs only if the view is still there. */
  start: (order: Order, onward?: (result: Result) => void) => void;
  /** Drops the last order, with its failure or the result that is on its way. */
  drop: () => void;
  /** The last order, until it is dropped. */
  order?: Order;
  isPending: boolean;
  isSuccess: boolean;
  error: Error | null;
}

/** Each task's steps as its view last gave them. */
const latestSteps = new Map<string, unknown>();

/**
 * Something slow that the user sets going. It belongs to its name and not to a view, so it outlasts leaving one.
 * Both steps see the view as it is when a try begins, so what is kept is about what was sent.
 */
export function useTask<Order = void, Result = unknown>(
  name: string,
  steps: Steps<Order, Result>,
): Task<Order, Result> {
  useLayoutEffect(() => void latestSteps.set(name, steps));
  const mutationKey = [name];
  const tasks = answers.getMutationCache();
  const started = (): Mutation[] => tasks.findAll({ mutationKey });
  // Each order is boxed, so that two equal ones can be told apart.
  const { mutate } = useMutation({
    mutationKey,
    async mutationFn(box: { order: Order }) {
      const { run, keep } = latestSteps.get(name) as Steps<Order, Result>;
      const result = await run(box.order);
      if (started().at(-1)?.state.variables === box) keep?.(result);
      return result;
    },
  });
  const state = useMutationState({ filters: { mutationKey } }).at(-1) as
    MutationState<Result, Error, { order: Order }> | undefined;
  const drop = (): void => started().forEach((each) => tasks.remove(each));
  return {
    start: (order, onward) => (drop(), mutate({ order }, { onSuccess: (result) => onward?.(result) })),
    drop,
    order: state?.variables?.order,
    isPending: state?.status === 'pending',
    isSuccess: state?.status === 'success',
    error: state?.error ?? null,
  };
}
