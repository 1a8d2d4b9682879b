import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MontaguError } from '@montagu/core';
import { nutritionOf } from '@montagu/foods';
import { domainOfWords } from '../index.js';
import { allFoodsIn, namesIn, starterKitchen, textOf } from '../testing/kitchen.js';
import WISHES from './generated/wishes.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');

describe('a wish in words', () => {
  it.each([
    ['bitter and refreshing, low in alcohol', ['bitter', 'refreshing', 'low in alcohol']],
    ['something for autumn, no whiskey', ['autumn', 'no whiskey']],
    ['a Negroni but tropical', ['like Negroni', 'tropical']],
    ['Smokey, with sweet vermouth', ['with sweet vermouth', 'smoky']],
    ['no gin, rum or vodka but floral', ['floral', 'no gin', 'no rum', 'no vodka']],
    ['not too sweet and egg-free', ['not too sweet', 'no egg']],
    ['herbal, not bitter or smoky', ['herbal', 'not bitter', 'not smoky']],
    ['tropcial mocktail', ['tropical', 'alcohol-free']],
    ['old fashioned w/ mezcal', ['like Old Fashioned', 'with mezcal']],
    ['whisky sour no egg white', ['like Whiskey Sour', 'no egg white']],
    ['not too strong or frozen', ['not too strong', 'not frozen']],
    ['sweet but not sickly', ['sweet', 'not cloying']],
    ['christmassy and grown up', ['christmas', 'grown-up']],
  ])('"%s" is understood', (brief, understood) => {
    expect(bar.creator.create({ brief }).understood).toEqual(understood);
  });

  it.each([
    ['a sticky treat', ['sticky', 'a treat']],
    ['veggie but not boring', ['vegetarian', 'surprising']],
    ['cheese-less and eggless', ['no cheese', 'no egg']],
    ['club sandwich, swap chicken for salmon', ['like Club Sandwich', 'with salmon', 'no chicken']],
    ['what can I do with leftover turkey', ['with turkey']],
    ['chicken and veggies', ['with chicken', 'with veggies']],
    ['seedless grapes', []],
  ])('"%s" is understood of a sandwich', (words, meant) => {
    expect(deli.creator.create({ seeds: [words] })).toMatchObject({ understood: meant, notUnderstood: [] });
  });

  it.each([
    [deli, 'glutten free', ['gluten-free'], 'Read "glutten free" as "gluten-free".'],
    [bar, 'a Negorni but with mezcal', ['like Negroni', 'with mezcal'], 'Read "Negorni" as "Negroni".'],
  ])('says how it read a slip (%#)', ({ creator }, words, understood, note) => {
    expect(creator.create({ seeds: [words] })).toMatchObject({ understood, notes: [note] });
  });

  it('takes no real word for a slip', () => {
    expect(bar.creator.create({ brief: 'smoky, equal parts' }).understood).toEqual(['smoky']);
  });

  it.each([
    ['no cheese except feta', /"no cheese" is absolute/],
    ['vegan apart from honey', /"vegan" is absolute/],
    ['smoky and keto', /can't check low-carb/],
    ['smoky, glootenfre', /may be a diet/],
    ['smoky, under £2', /needs prices/],
  ])('refuses "%s", which it could not keep to', (brief, problem) => {
    expect(() => deli.create({ brief })).toThrow(problem);
  });

  it('takes servings and a size, unless the request has its own', () => {
    const [recipe] = bar.create({ brief: 'three ingredients, for 8 people' });
    expect([recipe.ingredients.length, recipe.servings]).toEqual([3, 8]);
    expect(bar.creator.create({ brief: 'smoky for 8', servings: 2 })).toMatchObject({
      understood: ['smoky'],
      notes: ['"serves 8" gave way to the servings of 2.'],
    });
  });

  it('takes one of two foods joined by "or"', () => {
    for (const recipe of deli.draws(3, { seeds: ['salmon or lamb'] }))
      expect(
        new Set(
          namesIn(recipe)
            .join()
            .match(/salmon|lamb/g),
        ).size,
      ).toBe(1);
  });

  it.each([
    [deli, 'no mayo', /mayo|aioli|remoulade|tartar/],
    [deli, 'nothing fried', /fried|battered|crumbed/],
    [bar, 'nothing fruity', /grapefruit|peach|berry|cordial/],
    [bar, 'almond allergy, tiki', /orgeat|falernum|amaretto|maraschino|apricot|macadamia/],
    [bar, 'nightcap', /espresso|coffee|cold brew/],
  ])('leaves out what is meant (%#)', (kitchen, brief, unwanted) => {
    for (const { ingredients } of kitchen.create({ brief, count: 6 }))
      expect(ingredients.map(({ name }) => name).join()).not.toMatch(unwanted);
  });

  it.each([
    ['gin drink under 10% abv', 10],
    ['a Negroni under 10%', 10],
    ['a Manhattan but less boozy', 15],
  ])('"%s" is no stronger than %i', (brief, most) => {
    for (const { balance } of bar.create({ brief, count: 2 })) expect(balance!.abv).toBeLessThanOrEqual(most);
  });

  it('makes a sauce of cranberries', () => {
    const [recipe] = deli.create({ seeds: ['brie and cranberry'], without: ['cranberry sauce'] });
    expect(recipe.ingredients.map(({ name }) => name)).toContainEqual(expect.stringMatching(/cranberry.* compote/));
  });

  it('is as big as wished', () => {
    for (const { measured, servings } of deli.create({ brief: 'hearty', count: 4 }))
      expect(nutritionOf(measured, servings).kcal).toBeGreaterThan(600);
  });

  it.each([
    ['pumpkin', /pumpkin syrup/],
    ['quince', /quince (cordial|syrup)/],
    ['baileys lime', /lime (liqueur|syrup)/],
  ])('pours %s into a drink, and says how', (seed, poured) => {
    const { recipes, notes } = bar.creator.create({ seeds: [seed] });
    expect(textOf(recipes[0])).toMatch(poured);
    expect(notes.join()).toMatch(poured);
  });

  it.each([
    ['virgin margarita', /lime/],
    ['non-alcoholic negroni', /alcohol-free aperitif/],
    ['alcohol free aperol spritz', /alcohol-free aperitif/],
  ])('"%s" has no alcohol', (words, kept) => {
    const [recipe] = bar.create({ seeds: [words] });
    expect(recipe.diets).toContain('alcohol-free');
    expect(textOf(recipe)).toMatch(kept);
  });

  it('says what it passed over, and refuses what means nothing', () => {
    expect(bar.creator.create({ brief: 'smoky, for Aunt Zelda' }).notUnderstood).toEqual(['Aunt Zelda']);
    expect(() => bar.create({ brief: 'flibbery and gonk' })).toThrow(/Nothing in .* was understood/);
    expect(() => bar.create({ brief: 'smoky, no flibber' })).toThrow(/"flibber" is to be left out/);
  });

  it.each([
    [deli, { seeds: ['bacn'] }, 'bacn', 'bacon'],
    [deli, { seeds: ['egg and bacn'] }, 'bacn', 'bacon'],
    [deli, { brief: 'smoky, no bacn' }, 'bacn', 'bacon'],
    [deli, { without: ['bacn'] }, 'bacn', 'bacon'],
    [deli, { like: 'rueben' }, 'rueben', 'Reuben'],
    [bar, { seeds: ['negorni'] }, 'negorni', 'Negroni'],
    [bar, { seeds: ['margerita'] }, 'margerita', 'Margarita'],
  ])('refuses a typo, with what it may mean (%#)', ({ creator }, request, typed, meant) => {
    const cause = expect.objectContaining({ misspelling: { typed, suggestions: expect.arrayContaining([meant]) } });
    expect(() => creator.create(request)).toThrow(expect.objectContaining({ cause }));
  });

  it('says that a drink is no sandwich', () => {
    expect(() => deli.create({ seeds: ['margerita'] })).toThrow(/Did you mean "Margarita"/);
    expect(() => deli.create({ seeds: ['Margarita'] })).toThrow(/Margarita is a cocktail/);
  });

  it('suggests a word for a typo that it passed over, and none for nonsense', () => {
    const { understood, misspellings } = deli.creator.create({ brief: 'smoky bacn, for flibbertigibbet' });
    expect(understood).toEqual(['smoky']);
    expect(misspellings.map(({ typed, suggestions }) => [typed, suggestions[0]])).toEqual([['bacn', 'bacon']]);
  });

  it('is granted', () => {
    for (const recipe of bar.draws(10, { brief: 'smoky' }))
      expect(textOf(recipe)).toMatch(/mezcal|islay|smok|lapsang|chipotle|ancho|char|burnt|sotol|black cardamom/);
    for (const recipe of bar.draws(10, { brief: 'low in alcohol' })) expect(recipe.balance!.abv).toBeLessThan(10);
    for (const recipe of deli.draws(10, { brief: 'Korean' }))
      expect(textOf(recipe)).toMatch(/kimchi|gochu|bulgogi|doenjang|ssamjang|perilla/);
    for (const recipe of deli.draws(10, { brief: 'no cooking, vegan' })) {
      expect(recipe.instructions.join(' ')).not.toMatch(/\b(Toast|Fry|Sear|Roast|Simmer|Warm|griddle)\b/);
      expect(recipe.diets).toContain('vegan');
    }
  });

  it('takes any kind of a food that it names', () => {
    for (const recipe of deli.draws(10, { brief: 'something with fish' })) {
      expect(namesIn(recipe)).not.toContain('fish');
      expect(allFoodsIn(recipe).some(({ ancestors }) => ancestors.some(({ name }) => name === 'fish'))).toBe(true);
    }
  });

  it('can be typed where the seeds go', () => {
    expect(bar.creator.create({ seeds: ['negroni'] }).recipes[0].riffOn).toBe('Negroni');
    expect(deli.creator.create({ seeds: ['spicy chicken'] }).understood).toEqual(['with chicken', 'spicy']);
    expect(deli.creator.create({ seeds: ['hot sauce', 'italian sausage'] }).understood).toEqual([]);
  });

  it.each([
    [{ seeds: ['gin'] }, 'cocktail'],
    [{ seeds: ['a Reuben with fish'] }, 'sandwich'],
    [{ brief: 'a smoky drink' }, 'cocktail'],
    [{ like: 'daiquiri' }, 'cocktail'],
    [{ brief: 'smoky' }, undefined],
  ])('chooses the kind of dish: %j', (request, domain) => {
    expect(domainOfWords(request)).toBe(domain);
  });

  it('gives a recipe or a clear refusal for any jumble of words', () => {
    const known = [...Object.keys(WISHES), 'no', 'but', 'like', 'or', ',', 'free', 'gin', 'Negroni', 'with', '$&', '"'];
    const words = fc.array(
      fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom(...known) },
        { weight: 1, arbitrary: fc.string({ unit: 'grapheme' }) },
      ),
      { maxLength: 4 },
    );
    fc.assert(
      fc.property(words, (some) => {
        try {
          expect(bar.create({ brief: some.join(' ') })).toHaveLength(1);
        } catch (error) {
          expect(error).toBeInstanceOf(MontaguError);
        }
      }),
      { numRuns: 60, seed: 1 },
    );
  });
});

describe('a wish for what cannot be known', () => {
  it.each([
    ['halal chicken', 'pork-free', /not make a recipe halal/],
    ['kosher pastrami', 'pork-free', /not make a recipe kosher/],
    ['pregnant, with brie', 'alcohol-free', /soft cheese with a rind/],
  ])('"%s" says how far it was met', (brief, diet, note) => {
    const { recipes, notes } = deli.creator.create({ brief });
    expect(recipes[0].diets).toContain(diet);
    expect(recipes[0].name).not.toMatch(/halal|kosher/i);
    expect(notes.join()).toMatch(note);
  });

  it.each([
    ['sugar free, with rum', /syrup|honey|liqueur/],
    ['fizzy, for kids', /espresso|coffee|cola\b|\btea\b/],
  ])('"%s" leaves out what is meant', (brief, unwanted) => {
    for (const recipe of bar.draws(5, { brief })) expect(textOf(recipe)).not.toMatch(unwanted);
  });
});

describe('a riff', () => {
  it('keeps the food in its name', () => {
    for (const recipe of bar.draws(5, { like: 'Strawberry Daiquiri' })) expect(textOf(recipe)).toMatch(/strawberr/);
    for (const recipe of deli.draws(5, { brief: 'Korean fried chicken, dairy free' }))
      expect(textOf(recipe)).toMatch(/chicken/);
  });

  it.each([1, 6])('on a hot drink is served hot, for %i', (servings) => {
    for (const recipe of bar.draws(5, { like: 'Hot Toddy', servings })) {
      expect(recipe.description).toMatch(/served hot/);
      expect(textOf(recipe)).not.toMatch(/chill|over ice/);
    }
  });

  it.each([
    [bar, 'Daiquiri', ['white rum', 'lime juice', 'simple syrup']],
    [bar, 'Negroni', ['gin', 'campari', 'sweet vermouth']],
    [deli, 'BLT', ['white bread', 'bacon', 'lettuce', 'tomato', 'mayonnaise']],
  ])('changes one or two things (%#)', (kitchen, like, original) => {
    for (const recipe of kitchen.draws(10, { like })) {
      const changed = recipe.ingredients.filter(({ food, madeFrom }) => !original.includes(food) || madeFrom);
      expect(changed.length, textOf(recipe)).toBeGreaterThanOrEqual(1);
      expect(changed.length, textOf(recipe)).toBeLessThanOrEqual(2);
    }
  });

  it('keeps what the recipe is known by', () => {
    for (const recipe of bar.draws(10, { like: 'Daiquiri', brief: 'smoky' })) expect(textOf(recipe)).toContain('lime');
  });

  it.each([
    [deli, 'tuna melt minus the cheese', /tuna/, /cheese|cheddar|melt/],
    [deli, 'coronation chicken but vegan', /curry/, /chicken/],
    [deli, 'cheese toastie, for kids', /cheese|cheddar/, /tuna/],
    [bar, 'decaf espresso martini', /decaf espresso/, /coffee (liqueur|bean)/],
  ])('does without what is ruled out (%#)', (kitchen, brief, kept, lost) => {
    const text = textOf(kitchen.create({ brief })[0]);
    expect(text).toMatch(kept);
    expect(text).not.toMatch(lost);
  });

  it('is refused for a recipe that nobody has', () => {
    expect(() => bar.create({ like: 'Flibbertigibbet' })).toThrow(/to riff on/);
  });
});

describe("a bartender's words", () => {
  it.each([
    ['spicy marg but no orange liqueur', 'like Margarita'],
    ['bone dry, martini style', 'like Dry Martini'],
    ['a cosmo but smoky', 'like Cosmopolitan'],
    ['low abv aperitivo with sherry', 'low in alcohol'],
  ])('"%s" is a drink, %s', (brief, meaning) => {
    expect(domainOfWords({ brief })).toBe('cocktail');
    expect(bar.creator.create({ brief }).understood).toContain(meaning);
  });
});
