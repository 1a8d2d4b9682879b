# What a cut weighs at most, and how many of them one fruit or vegetable gives.
slice: { grams: 30, perPiece: 7 }
strip: { grams: 30, perPiece: 10 }
wedge: { grams: 60, perPiece: 7 }
spear: { grams: 35, perPiece: 1 }
chunk: { grams: 15, perPiece: 8 }
wheel: { grams: 10, perPiece: 8 }
ring: { grams: 30, perPiece: 12 }
ribbon: { grams: 10, perPiece: 15 }
leaf: { grams: 10, perPiece: 1 }
twist: { grams: 1, perPiece: 1 }
cube: { grams: 25, perPiece: 1 }
lump: { grams: 25, perPiece: 1 }
