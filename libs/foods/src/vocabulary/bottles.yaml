# A bottle whose name ends in one of these `kinds` has many makers and no capital, unless it starts with a `proper` name.
kinds: [absinthe, ale, amaretto, beer, bitters, bourbon, brandy, cider, gin, lager, liqueur, mezcal, pisco, port, prosecco, rum, sake,
  schnapps, sherry, stout, tequila, tincture, triple sec, vermouth, vodka, whiskey, whisky, wine]
proper: [Angostura, Belgian, Boker's, Canadian, Greek, India, Irish, Jamaican, Japanese, Malaga, Old, Pedro, Peychaud's, Shaoxing, Spanish,
  Tennessee]
