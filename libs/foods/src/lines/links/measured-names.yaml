# Words that name a food, or another food, when they stand alone after a unit: "2 slices white", "1 bunch coriander".
slice:
  white: white bread
  brown: whole wheat bread
  wholegrain: multigrain bread
  seeded: multigrain bread
  malted: multigrain bread
  farmhouse: white bread
  tiger: white bread
  back: back bacon
pint:
  bitter: ale
  mild: ale
  heavy: ale
bunch: &leaf { coriander: cilantro }
handful: *leaf
sprig: *leaf
gram: *leaf
