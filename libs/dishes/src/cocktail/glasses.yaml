# The milliliters that each glass holds with room to carry it, and the glass that takes over when a drink is more.
# A large one is called for with its `size`, in fluid ounces to the brim.
glasses:
  Nick and Nora glass: { holds: 145, next: coupe }
  coupe: { holds: 180, next: large coupe }
  large coupe: { holds: 245, size: 9, next: wine glass }
  flute: { holds: 175, next: large flute }
  large flute: { holds: 245, size: 9, next: wine glass }
  wine glass: { holds: 380, next: large wine glass }
  large wine glass: { holds: 520, size: 20 }
  rocks glass: { holds: 275, next: double rocks glass }
  double rocks glass: { holds: 380, next: large Collins glass }
  julep cup: { holds: 330, next: double rocks glass }
  highball glass: { holds: 325, next: Collins glass }
  Collins glass: { holds: 380, next: large Collins glass }
  tiki mug: { holds: 410, next: large Collins glass }
  large Collins glass: { holds: 450, size: 16, next: large wine glass }
  pint glass: { holds: 450, next: large wine glass }
  stemmed mug: { holds: 230, next: mug }
  mug: { holds: 300, next: large mug }
  large mug: { holds: 430, size: 16 }

# The room that ice takes: so many milliliters, or a share of the glass.
ice:
  one large ice cube: { ml: 115 }
  fresh ice: { share: 0.4 }
  crushed ice: { share: 0.45 }
