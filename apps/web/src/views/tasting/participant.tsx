import { TastingService, type BlindPair, type JoinTastingResponse, type ListFacts } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import { useEffect, useRef, type ReactNode, type SubmitEvent } from 'react';
import { answers, useAction, useAnswer } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Failed } from '../../controls/states.js';
import { useDraft, useStored } from '../../controls/use-stored.js';
import { View } from '../../controls/view.js';
import { useDiet, wordsFor } from '../../shell/use-diet.js';
import { InheritedDiet } from './inherited-diet.js';
import { ListNote } from './list-note.js';
import styles from './participant.module.css';
import { EACH_QUESTION, QUESTIONS, type Question } from './wording.js';

type Marks = Partial<Record<Question, number>>;

const SCALE = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [String(i + 1), String(i + 1)]));

interface CardProps {
  title: string;
  foods: string[];
  facts?: ListFacts;
  marks: Marks;
  onChange: (marks: Marks) => void;
}

const Card = ({ title, foods, facts, marks, onChange }: CardProps): ReactNode => (
  <Panel title={title}>
    <ul className={styles.foods}>
      {foods.map((food) => (
        <li key={food}>{food}</li>
      ))}
    </ul>
    <ListNote facts={facts} />
    {EACH_QUESTION.map((question) => (
      <div key={question} className={styles.question}>
        <p aria-hidden>{QUESTIONS[question]}</p>
        <Choice
          label={QUESTIONS[question]}
          options={SCALE}
          value={String(marks[question])}
          onChange={(mark) => onChange({ ...marks, [question]: Number(mark) })}
        />
      </div>
    ))}
  </Panel>
);

function Round({ study, tasting, pair }: { study: string; tasting: JoinTastingResponse; pair: BlindPair }): ReactNode {
  const draft = `marks.${tasting.participant}.${pair.number}`;
  const [left = {}, setLeft] = useDraft<Marks>(`${draft}.left`);
  const [right = {}, setRight] = useDraft<Marks>(`${draft}.right`);
  const rate = useAction(TastingService.method.ratePair);
  const heading = useRef<HTMLHeadingElement>(null);
  const { number, seed } = pair;
  // The button that led here has gone, and on a phone it was far below.
  useEffect(() => void (number > 1 && heading.current?.focus()), [number]);
  const noun = profileOf(tasting.domain).noun.replace(/^./, (first) => first.toUpperCase());
  const complete = EACH_QUESTION.every((question) => left[question] && right[question]);
  const isSent = rate.isPending || rate.isSuccess;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    rate.mutate({ study, participant: tasting.participant, number, left, right });
  };
  return (
    <form className={`stack ${styles.round}`} onSubmit={submit}>
      <h2 ref={heading} tabIndex={-1}>
        Pair {number} of {tasting.pairs.length}: {seed}
      </h2>
      <p className="small faint">
        Allergens are those of the foods listed. Garnish and staples such as oil are left off, so ask before you taste.
      </p>
      <fieldset className={styles.pair} disabled={isSent}>
        <Card title={`${noun} A`} foods={pair.left} facts={pair.leftFacts} marks={left} onChange={setLeft} />
        <Card title={`${noun} B`} foods={pair.right} facts={pair.rightFacts} marks={right} onChange={setRight} />
      </fieldset>
      <div className="row">
        <button className="button primary" disabled={!complete || isSent}>
          {number < tasting.pairs.length ? 'Next pair' : 'Finish'}
        </button>
        {!complete && <span className="small faint">Give all four marks to go on.</span>}
      </div>
      <Failed error={rate.error} />
    </form>
  );
}

/** The browser remembers who is tasting, so a reload goes on where it left off. */
export default function Participant({ study }: { study: string }): ReactNode {
  const [participant, remember] = useStored<string>(`participant.${study}`);
  const joined = useAnswer(TastingService.method.joinTasting, { study, participant }, { keepPrevious: true });
  const given = joined.data?.participant;
  useEffect(() => void (given && remember(given)), [given, remember]);
  const [diet] = useDiet();
  const [isInherited, setInherited] = useStored<boolean>(`inherited-diet.${study}`);
  const handOver = (): void => {
    setInherited(Boolean(wordsFor(diet)));
    // The answer to a nameless join holds the last taster's id.
    answers.removeQueries();
    remember(undefined);
  };
  return (
    <View
      title="A blind tasting"
      lead="Read each list of ingredients, imagine the taste, and mark it from 1 (worst) to 10 (best)."
    >
      <Answer to={joined}>
        {(tasting) => {
          if (isInherited) return <InheritedDiet onSettled={() => setInherited(undefined)} />;
          const pair = tasting.pairs.find(({ answered }) => !answered);
          if (!pair)
            return (
              <Empty title="Thank you">
                <div className="stack tight">
                  <p>Your marks are in. You can close this page, or pass it on.</p>
                  <p>
                    <button type="button" className="button primary" onClick={handOver}>
                      Start as the next taster
                    </button>
                  </p>
                </div>
              </Empty>
            );
          return (
            <>
              <Round key={`${tasting.participant} ${pair.number}`} study={study} tasting={tasting} pair={pair} />
              {pair.number > 1 && (
                <p>
                  <button
                    type="button"
                    className="button quiet"
                    onClick={() => confirm('Leave these pairs unmarked, and start as another taster?') && handOver()}
                  >
                    I am another taster
                  </button>
                </p>
              )}
            </>
          );
        }}
      </Answer>
    </View>
  );
}
