import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextEntry, useEntry } from '../../controls/text-entry.js';
import styles from './line-editor.module.css';
import { stepped } from './measure.js';

const MOST_CHARACTERS = 2000;
const STEPPERS = [
  { direction: -1, word: 'Less', Icon: Minus },
  { direction: 1, word: 'More', Icon: Plus },
] as const;

/** A line that has been typed, but not added. */
export const useUnaddedLine = (draft: string): string => useEntry(`line.${draft}`)[0]?.trim() ?? '';

/** Each line can be typed over, and its measure stepped. */
export function LineEditor({
  lines,
  draft,
  onChange,
}: {
  lines: readonly string[];
  draft: string;
  onChange: (lines: string[]) => void;
}): ReactNode {
  return (
    <>
      <ul className={styles.lines}>
        {lines.map((line, index) => (
          <li key={index}>
            <textarea
              rows={1}
              aria-label={`Line ${index + 1}`}
              spellCheck={false}
              maxLength={MOST_CHARACTERS}
              value={line}
              onChange={(event) => onChange(lines.with(index, event.target.value.replaceAll('\n', '')))}
            />
            {stepped(line, 1) &&
              STEPPERS.map(({ direction, word, Icon }) => (
                <button
                  key={word}
                  type="button"
                  className="button quiet screen-only"
                  data-repeats
                  aria-label={`${word}: ${line}`}
                  onClick={() => onChange(lines.with(index, stepped(line, direction) ?? line))}
                >
                  <Icon />
                </button>
              ))}
          </li>
        ))}
      </ul>
      <TextEntry
        label="Another ingredient"
        action="Add"
        draft={`line.${draft}`}
        maxLength={MOST_CHARACTERS}
        onEnter={(line) => onChange([...lines, line])}
      />
    </>
  );
}
