# Spirits and wines that take on another flavor.
tea infusion:
  minutes: 20
  makes: 1 cup
  steps:
    - Stir {added} into {lines}, and steep for 15 minutes.
    - Strain finely. It keeps for 2 weeks in the fridge.
  variants:
    jasmine-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [2 teaspoons jasmine tea leaves]
    jasmine-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [2 teaspoons jasmine tea leaves]
    chamomile-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1 tablespoon dried chamomile]
    chamomile-infused fino sherry:
      lines: [1 cup fino sherry]
      added: [1 tablespoon dried chamomile]
    sencha-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [2 teaspoons sencha]
    hojicha-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [1 tablespoon hojicha]
    hojicha-infused amontillado sherry:
      lines: [1 cup amontillado sherry]
      added: [1 tablespoon hojicha]
    lapsang-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [2 teaspoons lapsang souchong tea leaves]
    chai-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [2 teaspoons black tea leaves, 1 teaspoon chai spice]
    rooibos-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [1 tablespoon rooibos tea leaves]
    earl grey-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [2 teaspoons Earl Grey tea leaves]
    oolong-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1 tablespoon oolong tea leaves]
    barley tea-infused amontillado sherry:
      lines: [1 cup amontillado sherry]
      added: [2 tablespoons barley tea leaves]
    hibiscus-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1 tablespoon dried hibiscus]
    saffron-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1 pinch saffron]
    nori-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: ['1 sheet nori, torn']
    kombu-infused manzanilla sherry:
      lines: [1 cup manzanilla sherry]
      added: [1 piece kombu]
    earl grey-infused gin:
      lines: [1 cup gin]
      added: [2 teaspoons Earl Grey tea leaves]
    chamomile-infused pisco:
      lines: [1 cup pisco]
      added: [1 tablespoon dried chamomile]
    oolong-infused bourbon:
      lines: [1 cup bourbon]
      added: [1 tablespoon oolong tea leaves]

bruised infusion:
  minutes: 30
  makes: 1 cup
  steps:
    - Crush {added} lightly in a jar, add {lines}, and steep for 25 minutes, shaking now and then.
    - Strain finely. It keeps for a week in the fridge.
  variants:
    shiso-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [10 shiso leaves]
    tarragon-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [4 sprigs tarragon]
    dill-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [6 sprigs dill]
    bay leaf-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [6 fresh bay leaves]
    basil-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [15 basil leaves]
    lemongrass-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: ['2 stalks lemongrass, sliced']
    makrut-infused dry vermouth:
      lines: [1 cup dry vermouth]
      added: [5 makrut lime leaves]
    cucumber-infused fino sherry:
      lines: [1 cup fino sherry]
      added: [1/2 cup sliced cucumber]
    tomato-infused fino sherry:
      lines: [1 cup fino sherry]
      added: [1/2 cup cherry tomatoes]
    strawberry-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1/2 cup sliced strawberries]
    raspberry-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [1/2 cup raspberries]
    pineapple-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1/2 cup chopped pineapple]
    pandan-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: ['3 pandan leaves, snipped']
    fig-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: ['1 ripe fig, chopped']
    coffee-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [2 tablespoons coffee beans]
    coffee-infused Campari:
      lines: [1 cup Campari]
      added: [2 tablespoons coffee beans]
    pineapple-infused Campari:
      lines: [1 cup Campari]
      added: [1/2 cup chopped pineapple]
    strawberry-infused Campari:
      lines: [1 cup Campari]
      added: [1/2 cup sliced strawberries]
    porcini-infused oloroso sherry:
      lines: [1 cup oloroso sherry]
      added: [2 tablespoons dried porcini]
    serrano-infused blanco tequila:
      lines: [1 cup blanco tequila]
      added: ['1/2 serrano chile, sliced']
    poblano-infused mezcal:
      lines: [1 cup mezcal]
      added: ['1/2 poblano, sliced']

toasted infusion:
  minutes: 30
  makes: 1 cup
  steps:
    - Toast {added} in a dry pan over medium heat for 3 minutes, stirring. Cool on a plate, and tip into a jar.
    - Away from the stove, add {lines}. Steep for 25 minutes, shaking now and then.
    - Strain through a coffee filter. It keeps for 2 weeks in the fridge.
  variants:
    toasted coconut-infused Campari:
      lines: [1 cup Campari]
      added: [1/2 cup shredded coconut]
      makes: 3/4 cup
    toasted coconut-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [1/2 cup shredded coconut]
      makes: 3/4 cup
    toasted coconut-infused amontillado sherry:
      lines: [1 cup amontillado sherry]
      added: [1/2 cup shredded coconut]
      makes: 3/4 cup
    cacao nib-infused Campari:
      lines: [1 cup Campari]
      added: [3 tablespoons cacao nibs]
    cacao nib-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [3 tablespoons cacao nibs]
    toasted sesame-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [3 tablespoons sesame seeds]
    toasted pecan-infused amontillado sherry:
      lines: [1 cup amontillado sherry]
      added: [1/2 cup chopped pecans]
      makes: 3/4 cup
    toasted rice-infused blanc vermouth:
      lines: [1 cup blanc vermouth]
      added: [3 tablespoons jasmine rice]
    ancho-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: ['1 ancho chile, seeded and torn']
    caraway-infused sweet vermouth:
      lines: [1 cup sweet vermouth]
      added: [2 teaspoons caraway seeds]

long infusion:
  minutes: 1440
  makes: 1 cup
  steps:
    - Put {added} in a jar with {lines}, and leave in the fridge for 24 hours.
    - Strain through a coffee filter. It keeps for 2 weeks in the fridge.
  variants:
    banana-infused aged rum:
      lines: [1 cup aged rum]
      added: ['1 ripe banana, sliced']
    pecan-infused bourbon:
      lines: [1 cup bourbon]
      added: [1/2 cup toasted pecans]
      makes: 3/4 cup
    fig-infused cognac:
      lines: [1 cup cognac]
      added: ['1 ripe fig, chopped']
    strawberry-infused reposado tequila:
      lines: [1 cup reposado tequila]
      added: [1 cup sliced strawberries]
    pineapple-infused blanco tequila:
      lines: [1 cup blanco tequila]
      added: [1 cup chopped pineapple]

fat wash:
  minutes: 300
  makes: 7 fluid ounces
  steps:
    - Warm {added} gently until runny. Away from the stove, shake in a jar with {lines}.
    - Leave for 1 hour, then freeze for 4 hours, until the fat is solid.
    - Lift off the fat, and strain through a coffee filter. It keeps for 2 weeks in the fridge.
  variants:
    coconut oil-washed aged rum:
      lines: [1 cup aged rum]
      added: [3 tablespoons coconut oil]
    peanut butter-washed bourbon:
      lines: [1 cup bourbon]
      added: [3 tablespoons peanut butter]
      makes: 3/4 cup
      steps:
        - Spread {added} thinly in a dish, pour on {lines}, cover, and leave for 4 hours without stirring.
        - Pour off, freeze for 1 hour, and strain through a coffee filter. It keeps for 2 weeks in the fridge.
    coconut oil-washed Campari:
      lines: [1 cup Campari]
      added: [3 tablespoons coconut oil]
    coconut oil-washed bourbon:
      lines: [1 cup bourbon]
      added: [3 tablespoons coconut oil]
    coconut oil-washed gin:
      lines: [1 cup gin]
      added: [3 tablespoons coconut oil]
    cacao butter-washed reposado tequila:
      lines: [1 cup reposado tequila]
      added: [2 tablespoons cocoa butter]
    bacon-washed bourbon:
      lines: [1 cup bourbon]
      added: [2 tablespoons bacon fat]
    ghee-washed cognac:
      lines: [1 cup cognac]
      added: [3 tablespoons ghee]

oil wash:
  minutes: 780
  makes: 7 fluid ounces
  steps:
    - Shake {added} in a jar with {lines}. Leave for 1 hour, then freeze overnight, until the oil is solid.
    - Lift off the oil, and strain through a coffee filter while cold. It keeps for 2 weeks in the fridge.
  variants:
    olive oil-washed gin:
      lines: [1 cup gin]
      added: [3 tablespoons extra-virgin olive oil]
    olive oil-washed vodka:
      lines: [1 cup vodka]
      added: [3 tablespoons extra-virgin olive oil]
    sesame oil-washed Japanese whisky:
      lines: [1 cup Japanese whisky]
      added: [1 tablespoon toasted sesame oil]

brown butter wash:
  minutes: 300
  makes: 7 fluid ounces
  steps:
    - Cook {added} over medium heat for about 4 minutes, until nut-brown, and cool for 5 minutes.
    - Away from the stove, shake in a jar with {lines}. Leave for 1 hour, then freeze for 4 hours.
    - Lift off the fat, and strain through a coffee filter. It keeps for 2 weeks in the fridge.
  variants:
    brown butter-washed bourbon:
      lines: [1 cup bourbon]
      added: [3 tablespoons butter]
    brown butter-washed aged rum:
      lines: [1 cup aged rum]
      added: [3 tablespoons butter]
    brown butter-washed Campari:
      lines: [1 cup Campari]
      added: [3 tablespoons butter]
    brown butter-washed calvados:
      lines: [1 cup calvados]
      added: [3 tablespoons butter]
