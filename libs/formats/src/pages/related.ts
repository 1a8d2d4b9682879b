import { type ChildNode, type Document, type Element, isTag } from 'domhandler';
import { isHeading, marksOf, outermost, textSeen } from './dom.js';

const RELATED_BOX =
  /related|recommend|similar|suggest|teaser|popular|trending|(also|may|might)[-_]*(like|enjoy)|(more|other)[-_]*(recipe|drink|cocktail)/i;
const RELATED_HEADING =
  /^(related|recommended|similar|popular|trending|see also|try (next|these)|up next|if you like|more (from|like)|(more|other) (\S+ ){0,3}(recipes|drinks|cocktails|sandwiches)|you('ll| will| may| might) (also )?(like|love|enjoy))\b/i;

/** A blog gives a post a class for each of its labels. */
const POST_LABEL = /\b(category|tag)-\S+/g;

const holdsTitle = (element: Element): boolean =>
  element.name === 'h1' || outermost(element, ({ name }) => name === 'h1').length > 0;

/** Takes out the boxes and sections in which a page points to other recipes. What holds the page's title stays. */
export function removeRelated(parent: Document | Element): void {
  /** The rank of the heading whose section is being taken out. */
  let under: string | undefined;
  const isKept = (node: ChildNode): boolean => {
    if (!isTag(node)) return !under;
    if (isHeading(node) && !(under && node.name > under)) {
      under = node.name !== 'h1' && RELATED_HEADING.test(textSeen(node)) ? node.name : undefined;
    }
    const isRelated =
      under !== undefined ||
      (RELATED_BOX.test(marksOf(node).replace(POST_LABEL, '')) && !/^(body|main|h\d)$/.test(node.name));
    return !isRelated || holdsTitle(node);
  };
  parent.children = parent.children.filter(isKept);
  for (const child of parent.children) if (isTag(child)) removeRelated(child);
}
