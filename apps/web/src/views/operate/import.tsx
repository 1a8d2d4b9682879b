import { COUNTRIES, DOMAINS } from '@montagu/core';
import type { ReactNode, SubmitEvent } from 'react';
import { Choice } from '../../controls/choice.js';
import { Disclosure } from '../../controls/disclosure.js';
import { Field } from '../../controls/field.js';
import { counted } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { useDraft } from '../../controls/use-stored.js';
import { DropZone } from '../../importing/drop-zone.js';
import { EncodingField } from '../../importing/import-remedy.js';
import { useImport } from '../../importing/use-import.js';
import { isStarter } from '../../recipe/keeping.js';
import { CollectionField } from '../../shell/collection-field.js';
import { useCollections } from '../../shell/collections.js';

const KINDS = { recipes: 'Recipes', reviews: 'Reviews', ratings: 'Ratings' };

/** From lines such as `title=Drink`. */
const columnsIn = (text: string): Record<string, string> =>
  Object.fromEntries(
    text
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => line.split(/=(.*)/, 2).map((side) => side.trim()))
      .map(([field, header = '']) => [field, header]),
  );

const BLANK = {
  kind: 'recipes' as keyof typeof KINDS,
  domain: '',
  country: 'us',
  columns: '',
  ratingScale: '',
  encoding: '',
};

export function Import(): ReactNode {
  const { all, chosen, choose } = useCollections();
  // A typed name belongs to the collection that was in view, so that it never outlasts a change of the header's.
  const [into = chosen && !isStarter(chosen.name) ? chosen.name : '', setInto] = useDraft<string>(
    `import.into.${chosen?.name ?? ''}`,
  );
  const [form = BLANK, setForm] = useDraft<typeof BLANK>('import');
  const [replacing = false, setReplacing] = useDraft<boolean>(`import.replacing.${into}`);
  const onward = (name: string): void => {
    setInto(undefined);
    choose(name);
  };
  const importing = useImport('operate', { onAccepted: () => setReplacing(false), onward });
  const bound = (name: keyof typeof form): object => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => setForm({ ...form, [name]: target.value }),
  });
  const { kind } = form;
  const collection = into.trim();
  const existing = all.find(({ name }) => name === collection);
  const replace = replacing && Boolean(existing) && kind === 'recipes';
  const domain = existing?.domain ?? form.domain;
  const country = existing?.country ?? form.country;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (replace && !confirm(`Delete every recipe of ${collection} that is not in these files?`)) return;
    const ratingScale = Number(form.ratingScale) || undefined;
    const reading = { columns: columnsIn(form.columns), ratingScale, encoding: form.encoding };
    const placing = existing
      ? { checkDomain: kind === 'recipes' }
      : { domain, guessDomain: kind === 'recipes', country };
    importing.send({ collection, kind, replace, ...placing, ...reading });
  };

  return (
    <Panel
      title="Import"
      aside={
        <Choice
          label="What the files hold"
          options={KINDS}
          value={kind}
          onChange={(next) => setForm({ ...form, kind: next })}
        />
      }
    >
      <form className="stack tight" onSubmit={submit}>
        <DropZone files={importing.files} onChange={importing.setFiles} />
        <div className="fields wide">
          <CollectionField
            label="Into collection"
            value={into}
            onChange={(name) => (setReplacing(false), setInto(name))}
          />
          <Field label="Domain">
            <select {...bound('domain')} value={domain} disabled={Boolean(existing)}>
              <option value="">As the recipes are</option>
              {DOMAINS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Field>
          <Field label="Country">
            <select {...bound('country')} value={country} disabled={Boolean(existing)}>
              {COUNTRIES.map((code) => (
                <option key={code} value={code}>
                  {code.toUpperCase()}
                </option>
              ))}
            </select>
          </Field>
        </div>
        {existing && kind === 'recipes' && (
          <label className="row">
            <input type="checkbox" checked={replacing} onChange={({ target }) => setReplacing(target.checked)} />
            Replace its {counted(existing.recipeCount, 'recipe')} with these
          </label>
        )}
        <Disclosure summary={<span className="small faint">How to read the files</span>} draft="reading">
          <div className="fields wide">
            <Field label="Columns, one a line">
              <textarea {...bound('columns')} rows={2} placeholder="title=Drink" />
            </Field>
            <Field label="Top rating">
              <input {...bound('ratingScale')} type="number" min={1} max={1000} placeholder="5" />
            </Field>
            <EncodingField {...bound('encoding')} />
          </div>
        </Disclosure>
        <div className="row">{importing.submit}</div>
      </form>
      {importing.outcome}
    </Panel>
  );
}
