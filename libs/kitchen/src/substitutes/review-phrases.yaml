# How reviews tell of a change. Each phrase becomes its letter, any other word `w`, or `g` if it ends in -ing.
letters:
  # New, then old.
  I: [instead of, in stead of, instead if, in place of, in the place of, in lieu of, rather than, as opposed to,
    to replace, to sub for, to substitute for, to stand in for, stood in for, stands in for]
  # "X is a good substitute for Y"
  R: [substitute for, sub for, substitution for, replacement for, swap for, alternative to, alternative for,
    stand in for, substitutes for]
  S: [sub, subs, subbed, subed, subbing, substitute, substitutes, substituted, substituting]
  P: [replace, replaced, replaces, replacing]
  X: [swap, swapped, swapping, swaps, switch, switched, switching, exchanged, traded]
  U: [use, used, using, tried, try, went with, opted for, made it with, made this with, made them with, made with]
  A: [add, added, adding, addition of, threw in, throw in, tossed in, stirred in, mixed in]
  O: [omit, omitted, omitting, ommitted, omited, skip, skipped, skipping, left out, leave out, leaving out, left off,
    leave off, eliminated, eliminate, ditched, nixed]
  L: [didnt have, did not have, dont have, do not have, had no, have no, couldnt find, could not find, cant find,
    cannot find, couldnt get, cant get, was out of, were out of, run out of, ran out of, not having, lacking,
    lacked, allergic to, dont like, do not like, doesnt like, dont eat, doesnt eat, cant eat, dont care for,
    not a fan of, hate, hates]
  N: [not, never, dont, didnt, doesnt, wouldnt, wont, cant, cannot, couldnt, shouldnt, isnt, wasnt, havent, poor,
    bad, terrible, avoid, without, nor]
  n: [no]
  M: [more, extra, additional, less, double, doubled, much, enough, another, remaining, rest]
  T: [the]
  a: [a, an]
  e: [instead]
  f: [for]
  t: [with, w, by]
  i: [in]
  o: [out]
  s: [so]
  p: [it, them, that, those]
  b: [is, was, are, were, be, as, makes, make, made, works, worked, work]
  "&": [and, or, "&", "/", plus, and/or]
  ",": [","]
  ";": [";", ":", "-", "–", "—"]
  "(": ["("]
  ")": [")"]
  h: [then, before, after, until, while, when, once, prior to, step]
  c: [i, ive, id, im, ill, we, you, he, she, they, but, because, bc, since, if, which, to, on, at, from, into, of,
    over, though, although, than, this, these, had, have, has, did, do, would, will, could, can, what, like,
    per]
  # Dropped: amounts and the like, which may stand anywhere in a food's phrase.
  "": [some, some of, any, my, our, your, all, all of, half, half of, part of, most of, both, each, one, two, three,
    four, five, six, few, couple, couple of, bit of, little, lot of, lots of, mix of, mixture of,
    combination of, combo of, blend of, touch of, amount of, equal, same, about, also, just, simply, only,
    always, often, usually, easily, actually, even, still, really, very, regular, plain, fresh, good, large,
    small, big, medium, whole, leftover, homemade, organic, chopped, diced, sliced, minced, grated, shredded,
    crushed, melted, toasted, roasted, cubed, frozen, canned, finely, thinly, roughly, freshly, generous,
    heaping, on hand, called for, suggested, x]

# Words that name a food on an ingredient line, but seldom in a review.
notFoods: [food, dish, recipe, batter, dough, mixture, mix, liquid, juice, sauce, dressing, topping, filling, crust,
  glaze, cake, soup, salad, heat, spice, seasoning, flavor, flavoring, ice, rest, side, base, shell, skin, bone,
  fat, powder, paste, extract, seed, leaf, protein, date, top, chip, roll, round, stick, loaf, starter,
  marinade, drink, garnish, green]
