import { invalid } from '@montagu/core';
import { type AnyNode, type Document, DomHandler, type Element, isTag, isText } from 'domhandler';
import { Parser } from 'htmlparser2';
import { count, LIMITS } from '../limits.js';
import { tidy } from '../files/text.js';

class BoundedHandler extends DomHandler {
  private elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > LIMITS.pageDepth || ++this.elements > LIMITS.pageElements) {
      const [elements, depth] = [LIMITS.pageElements, LIMITS.pageDepth].map(count);
      throw invalid(`A page may have at most ${elements} elements, nested at most ${depth} deep.`);
    }
    super.onopentag(name, attributes);
  }
}

export function parsePage(html: string): Document {
  const handler = new BoundedHandler();
  new Parser(handler).end(html);
  return handler.root;
}

/** The elements under `parent` that pass `test`, in page order, without looking inside those that do. */
export function outermost(parent: Document | Element, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  const visit = (node: AnyNode): void => {
    if (!isTag(node)) return;
    if (test(node)) found.push(node);
    else node.children.forEach(visit);
  };
  parent.children.forEach(visit);
  return found;
}

export const isHeading = ({ name }: Element): boolean => /^h[1-6]$/.test(name);

/** An element's classes and id. */
export const marksOf = ({ attribs }: Element): string => `${attribs.class ?? ''} ${attribs.id ?? ''}`;

export const hasClass = ({ attribs }: Element, name: string): boolean =>
  (attribs.class ?? '').split(/\s+/).includes(name);

const UNSEEN = /^(script|style|noscript|template|svg|button|select|input)$/;
const UNSEEN_CLASS = /sr-only|screen-reader|visually-hidden/;
const BLOCK = /^(br|p|li|div|tr|dd|dt|h[1-6]|section|ul|ol)$/;

/** The text of an element as a reader sees it, a line for each block. */
export function linesSeen(element: Element): string[] {
  let text = '';
  const visit = (node: AnyNode): void => {
    if (isText(node)) text += node.data.replace(/\s+/g, ' ');
    if (!isTag(node) || UNSEEN.test(node.name) || UNSEEN_CLASS.test(node.attribs.class ?? '')) return;
    const gap = BLOCK.test(node.name) ? '\n' : /^t[dh]$/.test(node.name) ? ' ' : '';
    // Cards set an amount, a unit and a name in spans of their own, and leave the spaces to the style sheet.
    const abuts =
      node.name === 'sup' || (node.name === 'span' && node.prev && isTag(node.prev) && node.prev.name === 'span');
    text += gap || (abuts ? ' ' : '');
    node.children.forEach(visit);
    text += gap;
  };
  element.children.forEach(visit);
  return text.split('\n').map(tidy).filter(Boolean);
}

export const textSeen = (element: Element | undefined): string => (element ? linesSeen(element).join(' ') : '');
