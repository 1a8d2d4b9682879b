/** A method named `BatchX` answers each of its requests as `X` would, and one that fails spares the rest. */
import type { DescMethod } from '@bufbuild/protobuf';
import type { MontaguError } from '@montagu/core';

const isBatchOf = (batch: DescMethod, single: DescMethod): boolean => batch.name === `Batch${single.name}`;

export const batchOf = (single: DescMethod): DescMethod | undefined =>
  single.parent.methods.find((method) => isBatchOf(method, single));

/** Nothing, for a method that is no batch. */
export const singleOf = (batch: DescMethod): DescMethod | undefined =>
  batch.parent.methods.find((method) => isBatchOf(batch, method));

/** What stands in a batch's answer for a request that failed. */
export const errorResponse = ({ code, message, cause }: MontaguError): object => ({ error: { code, message, cause } });
