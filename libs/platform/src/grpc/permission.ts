import { getOption, type DescMethod } from '@bufbuild/protobuf';
import { filters_by_key, scope, Scope } from '@montagu/contracts';
import { MontaguError } from '@montagu/core';
import type { Grant } from '../config/keys.js';

export interface Permission {
  /** Before any request is read. */
  checkScope(grant: Grant): void;
  /** Whether the key covers the collection or the study that a request names. */
  checkSubject(grant: Grant, request: { collection?: string; study?: string }): void;
}

const denied = (message: string): MontaguError => new MontaguError('PERMISSION_DENIED', message);

export function permissionOf(method: DescMethod): Permission {
  const needed = getOption(method, scope);
  if (needed === Scope.UNSPECIFIED) throw new Error(`${method.name} declares no scope.`);
  const filters = getOption(method, filters_by_key);
  return {
    checkScope({ scopes }): void {
      if (!scopes.includes(needed) && !scopes.includes(Scope.ADMINISTER)) {
        throw denied(`${method.name} needs a key with the scope "${Scope[needed].toLowerCase()}".`);
      }
    },
    checkSubject({ study, collections }, request): void {
      if (study !== undefined && request.study !== study) throw denied('This key opens a different study.');
      if (collections && !filters && !collections.includes(request.collection ?? '')) {
        throw denied(`This key works only on requests that name one of its collections: ${collections.join(', ')}.`);
      }
    },
  };
}
