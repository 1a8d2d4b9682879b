# What clusters of drinks are called.

# The few broad ways of building a drink, each with its styles and what to call a group of them. Every style is in one.
kinds:
  sours:
    sour: sours
    egg white sour: egg white sours
    tropical: punches
    frozen: frozen drinks
  stirred drinks:
    stirred: stirred drinks
    dry: dry stirred drinks
    bittersweet: bittersweet drinks
    after-dinner: after-dinner drinks
    aperitif: aperitifs
  long drinks:
    highball: highballs
    dry highball: dry highballs
    tall sour: Collinses
    carbonated: carbonated drinks
    spritz: spritzes
    sparkling: sparkling cocktails
    savory: savory drinks
    low-alcohol: low-alcohol drinks
    alcohol-free: alcohol-free drinks
  cream drinks:
    cream: cream drinks
  hot drinks:
    hot: hot drinks

# Families that bartenders call after their best-known member. Most of the cluster has one of the styles and each of the
# foods, and much of it the mark. The first that fits gives the name.
classics:
  Negronis: { styles: [bittersweet], foods: [bitter aperitif, vermouth], mark: campari }
  Manhattans: { styles: [stirred, dry], foods: [whiskey, fortified wine], mark: sweet vermouth }
  dry Martinis: { styles: [dry], foods: [gin, fortified wine], mark: dry vermouth }
  Martinis: { styles: [stirred, dry], foods: [gin, fortified wine], mark: dry vermouth }
  old-fashioneds: { styles: [stirred, dry], foods: [whiskey, syrup], mark: bitters }
  margaritas: { styles: [sour], foods: [tequila, lime juice, orange liqueur], mark: triple sec }
  daiquiris: { styles: [sour], foods: [rum, lime juice, simple syrup], mark: white rum }

# Half of all drinks have these, and their style says so already, so no name mentions them.
unsaid: [citrus juice, simple syrup, rich simple syrup]
