import type { ErrorReason } from '@montagu/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ShownCause } from '../api/client.js';
import { DidYouMean } from './did-you-mean.js';

type Remedied = Exclude<ErrorReason, 'misspelled'>;

/** What to do about each cause, on this page. */
const REMEDIES: Record<Remedied, ReactNode> = {
  columns: 'Say which column holds what, and import it again.',
  encoding: 'Choose its encoding and import it again, or save it as UTF-8.',
  'rating-scale': 'Give the top rating, and import it again.',
  'no-key': 'Whoever runs this server can give you one.',
  'no-collection': 'Choose another at the top of the page.',
  'no-model': <Link href="/operate/models">Train it.</Link>,
  'no-version': 'It may have been deleted.',
  'no-job': 'It may have been deleted with its collection.',
  'no-product': 'Someone may have deleted it already.',
  'no-recipe': (
    <>
      It may have been deleted, or added since the last training. <Link href="/recipes">Search the recipes.</Link>
    </>
  ),
  'no-lines': 'Add an ingredient.',
  'no-stock': <Link href="/stock">Add some stock.</Link>,
  'short-stock': (
    <>
      <Link href="/stock">Add to the stock</Link>, or stop keeping to it.
    </>
  ),
  'no-menu': <Link href="/menus">See the saved menus.</Link>,
  'full-menu': 'Raise “Items in all”, or take Keep off an item to have it redone.',
  'other-domain': 'Name another collection, since this one would learn from them.',
  'no-reviews': <Link href="/operate">Import reviews, and train again.</Link>,
  'unknown-foods': <Link href="/operate/ingredients">Say what the ingredients are.</Link>,
  'unknown-product': 'Edit the product to say which food it is.',
  'training-rating': <Link href="/operate/models">Lower the least rating, or let unrated recipes in.</Link>,
  'too-few-recipes': 'Import more recipes, or lower the least rating.',
  'study-rating': 'Choose another food, or admit people’s recipes whatever their rating.',
  'too-large': 'Ask for less at once.',
  'batch-full': 'Ask for less at once.',
};

/** A server names a missing recipe by its id, which nobody sees on the page. */
export const problemIn = ({ reason, problem }: ShownCause): string =>
  reason === 'no-recipe' ? 'That recipe can’t be found.' : problem;

/** What went wrong. A server's own advice is for programs, so where it gives a cause, the page's stands instead. */
export function Fault({ of: { message, cause } }: { of: { message: string; cause?: ShownCause } }): ReactNode {
  if (!cause) return message;
  return (
    <>
      {problemIn(cause)}{' '}
      {cause.misspelling ? <DidYouMean of={cause.misspelling} /> : REMEDIES[cause.reason as Remedied]}
    </>
  );
}
