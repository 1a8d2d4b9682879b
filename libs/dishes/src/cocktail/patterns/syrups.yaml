# Most of these are about as sweet as simple syrup, so that one can stand in for another.
spice syrup:
  minutes: 25
  makes: 3/4 cup
  lines: [1/2 cup sugar, 1/2 cup water]
  steps:
    - Toast {added} in a dry saucepan over medium heat for 1 minute, until fragrant.
    - Let the pan cool for a minute off the heat, add {lines}, then simmer for 4 minutes.
    - Stand the pan in cold water for 15 minutes, and strain. It keeps for 2 weeks in the fridge.
  variants:
    cardamom syrup: ['8 cardamom pods, cracked']
    fennel syrup: [2 teaspoons fennel seeds]
    green cardamom syrup: ['10 cardamom pods, cracked']
    black cardamom syrup: ['3 black cardamom pods, cracked']
    toasted fennel syrup: [1 tablespoon fennel seeds]
    toasted caraway syrup: [1 tablespoon caraway seeds]
    toasted coriander syrup: ['2 tablespoons coriander seeds, cracked']
    pink peppercorn syrup: ['1 tablespoon pink peppercorns, cracked']
    sichuan peppercorn syrup: [2 teaspoons Sichuan peppercorns]
    ancho-cinnamon syrup: ['1 ancho chile, seeded and torn', 1 cinnamon stick]
    cacao nib-cinnamon syrup: [2 tablespoons cacao nibs, 1 cinnamon stick]
    coffee-cardamom syrup: ['2 tablespoons coffee beans, cracked', '6 cardamom pods, cracked']
    saffron-cardamom syrup: [1 pinch saffron, '6 cardamom pods, cracked']
    juniper-bay syrup: ['1 tablespoon juniper berries, crushed', 3 bay leaves]

herb syrup:
  minutes: 20
  makes: 3/4 cup
  lines: [1/2 cup sugar, 1/2 cup water]
  steps:
    - Bring {lines} to a simmer, stirring, and take the pan off the heat.
    - Add {added}, and steep for 5 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    basil syrup: [1 cup basil leaves]
    sage syrup: [12 sage leaves]
    thyme syrup: [8 sprigs thyme]
    tea syrup: [1 tablespoon black tea leaves]
    jasmine syrup: [2 teaspoons jasmine tea leaves]
    jalapeño syrup: ['1 jalapeño, seeded and sliced']
    tarragon syrup: [6 sprigs tarragon]
    lemon thyme syrup: [10 sprigs lemon thyme]
    shiso syrup: ['12 shiso leaves, torn']
    thai basil syrup: [1 cup Thai basil leaves]
    lemon verbena syrup: [20 lemon verbena leaves]
    dill-fennel syrup: [6 sprigs dill, '2 teaspoons fennel seeds, crushed']
    curry leaf syrup: ['20 curry leaves, bruised']
    jasmine tea syrup: [1 tablespoon jasmine tea leaves]
    earl grey syrup: [1 tablespoon Earl Grey tea leaves]
    lapsang tea syrup: [1 tablespoon lapsang souchong tea leaves]
    hojicha syrup: [2 tablespoons hojicha]
    sumac-rose syrup: [1 tablespoon sumac, 2 teaspoons dried rose petals]
    preserved lemon-mint syrup: ['1 tablespoon preserved lemon, chopped', 6 sprigs mint]

# For what is too woody or tough to give up its flavor by steeping.
simmered syrup:
  minutes: 25
  makes: 3/4 cup
  lines: [1/2 cup sugar, 1/2 cup water]
  steps:
    - Simmer {added} with {lines}, covered, for 5 minutes, and steep off the heat for 10 more.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    lemongrass syrup: ['2 stalks lemongrass, sliced']
    honey-ginger syrup: { added: ['3 tablespoons ginger, sliced'], lines: [6 tablespoons honey, 1/2 cup water] }
    makrut-lemongrass syrup: ['6 makrut lime leaves, torn', '2 stalks lemongrass, sliced']
    galangal-lemongrass syrup: ['2 tablespoons galangal, sliced', '2 stalks lemongrass, sliced']
    pandan syrup: ['3 pandan leaves, snipped']
    hibiscus-allspice syrup: [3 tablespoons dried hibiscus, '8 allspice berries, cracked']
    hibiscus-ginger syrup: [3 tablespoons dried hibiscus, '2 tablespoons ginger, sliced']
    chipotle-hibiscus syrup: [3 tablespoons dried hibiscus, '1/2 dried chipotle, torn']
    bay leaf syrup: ['8 fresh bay leaves, torn']

blended syrup:
  minutes: 10
  makes: 3/4 cup
  lines: [1/2 cup sugar, 1/2 cup water]
  steps: ['Blend {added} with {lines} for 1 minute, until the sugar dissolves.', 'Strain finely. It keeps for 3 days in the fridge.']
  variants:
    celery syrup: { added: ['2 stalks celery, chopped'], lines: [1/2 cup sugar, 1/4 cup water] }
    matcha syrup: [2 teaspoons matcha]
    grapefruit syrup: { added: [1/2 cup grapefruit juice, 1 strip grapefruit peel], lines: [1/2 cup sugar] }

# Heat would turn the starch to paste, so these steep cold. The water allows for what they soak up.
grain syrup:
  minutes: 30
  makes: 3/4 cup
  lines: [1/2 cup sugar, 2/3 cup water, 1 pinch salt]
  flavor: { aromas: [toasty] }
  steps:
    - Toast {added} in a dry pan over medium heat for about 5 minutes, stirring, until well browned.
    - Tip into a bowl, add the water, cold, and steep for 20 minutes.
    - Strain through a cloth without squeezing, and stir in the sugar and salt until they dissolve. It keeps for 5 days in the fridge.
  variants:
    toasted rice syrup: [1/4 cup jasmine rice]
    toasted barley syrup: [1/4 cup pearl barley]
    toasted oat syrup: { added: [1/3 cup rolled oats], lines: [1/2 cup sugar, 3/4 cup water, 1 pinch salt] }
    rye bread syrup: { added: ['1 slice rye bread, cubed', 1 teaspoon caraway seeds], lines: [1/2 cup sugar, 1 cup water, 1 pinch salt] }

toasted syrup:
  minutes: 30
  makes: 3/4 cup
  lines: [1/2 cup sugar, 2/3 cup water, 1 pinch salt]
  flavor: { aromas: [toasty] }
  steps:
    - Toast {added} in a dry saucepan over medium heat for about 4 minutes, stirring, until fragrant.
    - Let the pan cool for a minute off the heat, add {lines}, then simmer for 6 minutes.
    - Stand the pan in cold water for 15 minutes, and strain finely. It keeps for a week in the fridge.
  variants:
    toasted coconut syrup: { added: [1/2 cup shredded coconut], lines: [2/3 cup sugar, 2/3 cup water, 1 pinch salt] }
    sesame syrup: [3 tablespoons sesame seeds]
    pecan syrup: [1/3 cup chopped pecans]
    toasted sesame syrup: [1/4 cup sesame seeds]
    salted pecan syrup: [1/2 cup chopped pecans]
    toasted walnut syrup: [1/2 cup chopped walnuts]
    salted peanut syrup: [1/2 cup chopped peanuts]
    cacao nib syrup: [1/4 cup cacao nibs]

honey:
  minutes: 20
  makes: 3/4 cup
  lines: [1/3 cup honey, 1/2 cup water]
  steps:
    - Warm {lines} until steaming, and take the pan off the heat.
    - Stir in {added}, and leave for 7 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    chamomile honey syrup: [2 tablespoons dried chamomile]
    saffron honey syrup: [1 pinch saffron]
    miso honey syrup: [2 teaspoons white miso]
    lapsang honey syrup: [1 tablespoon lapsang souchong tea leaves]
    thyme honey syrup: [8 sprigs thyme]
    sage honey syrup: [12 sage leaves]
    lavender honey syrup: [1 teaspoon dried lavender]
    black pepper honey syrup: ['2 teaspoons black peppercorns, cracked']
    gochugaru honey syrup: [1 teaspoon gochugaru]
    turmeric-ginger honey syrup: ['1 tablespoon fresh turmeric, grated', '1 tablespoon ginger, grated']
    oolong honey syrup: [1 tablespoon oolong tea leaves]
    preserved lemon honey syrup: ['1 tablespoon preserved lemon, chopped']
    burnt honey syrup:
      flavor: { aromas: [caramel] }
      steps:
        - Boil the honey in a deep pan for about 3 minutes, until it is dark amber.
        - Take the pan off the heat, and slowly stir in the water, standing back, as it spits.
        - Pour into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 2 weeks in the fridge.

maple:
  minutes: 20
  makes: 1/2 cup
  lines: [1/2 cup maple syrup, 1 tablespoon water]
  steps:
    - Warm {lines} with {added} until steaming, stirring, and steep off the heat for 7 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 2 weeks in the fridge.
  variants:
    miso maple syrup: [2 teaspoons white miso]
    porcini maple syrup: [2 tablespoons dried porcini]
    lapsang maple syrup: [2 teaspoons lapsang souchong tea leaves]

dark syrup:
  minutes: 25
  makes: 3/4 cup
  lines: [1/2 cup demerara sugar, 1/2 cup water]
  steps:
    - Simmer {lines} with {added} for 5 minutes, stirring.
    - Stand the pan in cold water for 15 minutes, and strain finely. It keeps for a week in the fridge.
  variants:
    tamarind syrup: [2 tablespoons tamarind paste]
    miso demerara syrup: [2 teaspoons white miso]
    coffee demerara syrup: ['3 tablespoons coffee beans, cracked']
    masala chai syrup: [1 tablespoon black tea leaves, 2 teaspoons chai spice]
    spiced raisin syrup: ['1/4 cup raisins, chopped', 1 cinnamon stick, 2 cloves, 2 strips orange peel]
    mulled ginger syrup: ['1 tablespoon ginger, sliced', 1 cinnamon stick, 3 cloves, 1 star anise]
    vanilla demerara syrup: ['1/2 vanilla bean, split']
    piloncillo-cinnamon syrup: { added: [1 cinnamon stick, 2 cloves, 2 strips orange peel], lines: [2/3 cup piloncillo, 1/2 cup water] }
    pandan palm sugar syrup: { added: ['3 pandan leaves, snipped'], lines: [2/3 cup palm sugar, 1/2 cup water] }
    jaggery-tamarind syrup: { added: [2 tablespoons tamarind paste], lines: [1/2 cup jaggery, 1/2 cup water] }
    chipotle-tamarind syrup: [2 tablespoons tamarind paste, '1/2 dried chipotle, torn']
    jujube-ginger syrup: ['6 dried jujubes, sliced', '2 tablespoons ginger, sliced']

banana syrup:
  minutes: 30
  makes: 3/4 cup
  lines: [1/2 cup demerara sugar, 1/2 cup water]
  steps:
    - Bring {lines} to a simmer, stirring. Add {added}, and steep off the heat for 20 minutes, without mashing.
    - Strain without pressing, and chill. It keeps for 3 days in the fridge.
  variants:
    salted banana syrup: ['1 ripe banana, sliced', 1/4 teaspoon salt]
    banana-cardamom syrup: ['1 ripe banana, sliced', '6 cardamom pods, cracked']

puree syrup:
  minutes: 20
  makes: 1 1/2 cups
  lines: [1 cup sugar, 1/2 cup water]
  steps:
    - Warm {lines} with {added}, stirring, until the sugar dissolves, and leave off the heat for 10 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    vanilla-passion fruit syrup: [1/2 cup passion fruit puree, '1/2 vanilla bean, split']
    passion fruit-aji amarillo syrup: [1/2 cup passion fruit puree, 1 teaspoon aji amarillo paste]
    pumpkin syrup: { added: [1/3 cup pumpkin puree, 1 cinnamon stick], lines: [1 cup sugar, 3/4 cup water] }

# Boiling would make tea bitter and soft herbs dull, so they go in last.
scented fruit syrup:
  minutes: 25
  makes: 1 1/2 cups
  steps:
    - Simmer {lines} for 8 minutes, crushing the fruit as it softens. Add {added}, and steep off the heat for 4 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    strawberry-tarragon syrup: { lines: [1 cup sliced strawberries, 1 cup sugar, 2/3 cup water], added: [4 sprigs tarragon] }
    strawberry-shiso syrup: { lines: [1 cup sliced strawberries, 1 cup sugar, 2/3 cup water], added: [8 shiso leaves] }
    earl grey-blueberry syrup: { lines: [1 cup blueberries, 1 cup sugar, 2/3 cup water], added: [2 teaspoons Earl Grey tea leaves] }
    raspberry-lapsang syrup: { lines: [1 cup raspberries, 1 cup sugar, 2/3 cup water], added: [2 teaspoons lapsang souchong tea leaves] }
    rose-raspberry syrup: { lines: [1 cup raspberries, 1 cup sugar, 2/3 cup water], added: [1 tablespoon dried rose petals] }
    peach-oolong syrup: { lines: [1 cup sliced peaches, 1 cup sugar, 2/3 cup water], added: [2 teaspoons oolong tea leaves] }
    apricot-chamomile syrup: { lines: [1 cup sliced apricots, 1 cup sugar, 2/3 cup water], added: [1 tablespoon dried chamomile] }
    plum-shiso syrup: { lines: [1 cup sliced plums, 1 cup sugar, 2/3 cup water], added: [8 shiso leaves] }

fruit syrup:
  minutes: 25
  makes: 1 1/2 cups
  lines: [1 cup sugar, 2/3 cup water]
  steps:
    - Simmer {added} with {lines} for 8 minutes, crushing everything as it softens.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    rhubarb syrup: [1 cup chopped rhubarb]
    apricot syrup: [1 cup sliced apricots]
    plum syrup: [1 cup sliced plums]
    fig syrup: [1 cup chopped figs]
    pear syrup: [1 cup grated pear]
    apple syrup: [1 cup grated apple]
    grape syrup: [1 cup red grapes]
    cranberry syrup: [3/4 cup cranberries]
    fennel-rhubarb syrup: [1 cup chopped rhubarb, 2 teaspoons fennel seeds]
    pink peppercorn-rhubarb syrup: [1 cup chopped rhubarb, 2 teaspoons pink peppercorns]
    black pepper-strawberry syrup: [1 cup sliced strawberries, '1 teaspoon black peppercorns, cracked']
    blackberry-bay syrup: [1 cup blackberries, 4 bay leaves]
    blackberry-sage syrup: [1 cup blackberries, 8 sage leaves]
    blueberry-juniper syrup: [1 cup blueberries, '2 teaspoons juniper berries, crushed']
    beet-raspberry syrup: [1 cup raspberries, 1/4 cup grated beet]
    cherry-cacao nib syrup: [1 cup pitted cherries, 2 tablespoons cacao nibs]
    black pepper-cherry syrup: [1 cup pitted cherries, '1 teaspoon black peppercorns, cracked']
    rosemary-cranberry syrup: [3/4 cup cranberries, 2 sprigs rosemary]
    black cardamom-cranberry syrup: [3/4 cup cranberries, '2 black cardamom pods, cracked']
    apricot-saffron syrup: [1 cup sliced apricots, 1 pinch saffron]
    five-spice plum syrup: [1 cup sliced plums, 1/2 teaspoon five-spice powder]
    pear-bay syrup: [1 cup grated pear, 3 bay leaves]
    pear-cardamom syrup: [1 cup grated pear, '6 cardamom pods, cracked']
    asian pear-ginger syrup: [1 cup grated Asian pear, '1 tablespoon ginger, sliced']
    fig-bay syrup: [1 cup chopped figs, 3 bay leaves]
    fig-coffee syrup: [1 cup chopped figs, '1 tablespoon coffee beans, cracked']
    concord grape syrup: [1 cup Concord grapes]
    rosemary-grape syrup: [1 cup red grapes, 2 sprigs rosemary]
    mango-curry leaf syrup: [1 cup chopped mango, 12 curry leaves]
    habanero-mango syrup: [1 cup chopped mango, '1/2 habanero, seeded']
    pink peppercorn-guava syrup: [1 cup chopped guava, 2 teaspoons pink peppercorns]
    pineapple-pandan syrup: [1 cup chopped pineapple, '2 pandan leaves, snipped']
    sichuan pepper-kumquat syrup: [1/2 cup sliced kumquats, 1 teaspoon Sichuan peppercorns]
    clementine-clove syrup: [1 cup chopped clementine, 4 cloves]
    persimmon-cinnamon syrup: [1 cup chopped ripe persimmon, 1 cinnamon stick]
    spiced pineapple syrup: [1 cup chopped pineapple, 1/4 cup blackberries, 1 cinnamon stick, 3 cloves]

charred syrup:
  minutes: 30
  makes: 1 1/2 cups
  lines: [1 cup sugar, 1 cup water]
  flavor: { aromas: [caramel] }
  steps:
    - Cook {added} in a dry, hot pan for about 5 minutes, turning now and then, until dark in spots.
    - Let the pan cool for a minute off the heat, add {lines}, then simmer for 8 minutes, crushing everything as it softens.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
  variants:
    charred pineapple-sage syrup: { added: [1 cup sliced pineapple], lines: [1 cup sugar, 1 cup water, 2 sprigs sage] }
    charred pineapple-ancho syrup: [1 cup sliced pineapple, '1/2 ancho chile, seeded']
    charred peach-thyme syrup: { added: [1 cup sliced peaches], lines: [1 cup sugar, 1 cup water, 4 sprigs thyme] }
    charred sweet corn syrup: [1 1/2 cups corn kernels]
    vanilla-sweet corn syrup: { added: [1 1/2 cups corn kernels], lines: [1 cup sugar, 1 cup water, '1/2 vanilla bean, split'] }
    charred red pepper-strawberry syrup: ['1/2 red bell pepper, seeded and sliced', 1/2 cup strawberries]
    charred poblano syrup: { added: ['1 poblano, seeded and sliced'], flavor: { aromas: [caramel], hot: 1 } }
    charred red pepper syrup: ['1 red bell pepper, seeded and sliced']
    charred grapefruit-rosemary syrup:
      added: ['1 grapefruit, halved']
      lines: [1 cup sugar, 1/3 cup water, 2 sprigs rosemary]
      steps:
        - Char the cut sides of {added} in a dry, hot pan for about 5 minutes, and let cool a little.
        - Squeeze the juice into a saucepan, add {lines}, and simmer for 3 minutes.
        - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
    roasted squash-sage syrup:
      minutes: 45
      added: [1 cup diced butternut squash]
      lines: [1 cup sugar, 1 1/4 cups water, 2 sprigs sage]
      steps:
        - Roast {added} at 425°F (220°C) for 20 minutes, until browned at the edges.
        - Simmer with {lines} for 8 minutes, without mashing.
        - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for a week in the fridge.
    caramelized apple syrup: [1 cup sliced apple]
    caramelized pear syrup: [1 cup sliced pear]

orgeat:
  minutes: 25
  makes: 3/4 cup
  lines: [9 tablespoons sugar, 2/3 cup hot water, 1 pinch salt]
  steps:
    - Toast {added} in a dry pan over medium heat for 3 minutes, stirring.
    - Blend with {lines} for 1 minute, and leave for 10 minutes.
    - Squeeze through a cloth into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 5 days in the fridge.
  variants:
    pistachio orgeat: [1/2 cup shelled pistachios]
    saffron-pistachio orgeat: { added: [1/2 cup shelled pistachios], lines: [9 tablespoons sugar, 2/3 cup hot water, 1 pinch salt, 1 pinch saffron] }
    black sesame orgeat: [1/3 cup black sesame seeds]
    pepita orgeat: { added: [1/2 cup pepitas], lines: [10 tablespoons sugar, 2/3 cup hot water, 1 pinch salt] }
    cashew orgeat: { added: [1/2 cup cashews], lines: [10 tablespoons sugar, 2/3 cup hot water, 1 pinch salt] }
    hazelnut orgeat: { added: [1/2 cup hazelnuts], lines: [10 tablespoons sugar, 2/3 cup hot water, 1 pinch salt] }
    macadamia orgeat: [1/2 cup macadamia nuts]

oleo saccharum:
  minutes: 30
  makes: 1/2 cup
  lines: [1/2 cup sugar, 1/4 cup hot water]
  steps:
    - Pound {added} with the sugar until it is damp and fragrant, and leave for 20 minutes.
    - Stir in the hot water until the sugar dissolves, then strain and cool. It keeps for a week in the fridge.
  variants:
    grapefruit-coriander oleo saccharum: [8 strips grapefruit peel, 2 teaspoons coriander seeds]
    lemon-bay oleo saccharum: [10 strips lemon peel, 3 fresh bay leaves]
    orange-coffee oleo saccharum: [10 strips orange peel, 1 tablespoon coffee beans]

overnight oleo saccharum:
  minutes: 720
  makes: 1/2 cup
  lines: [1/2 cup sugar, 1/4 cup hot water]
  steps:
    - Rub {added} with the sugar in a jar, close it, and leave for 12 hours, until the sugar is wet with oil.
    - Stir in the hot water until the sugar dissolves, then strain and cool. It keeps for a week in the fridge.
  variants:
    overnight grapefruit oleo saccharum: [12 strips grapefruit peel]
    overnight lemon oleo saccharum: [16 strips lemon peel]

grenadine:
  minutes: 15
  makes: 3/4 cup
  lines: [1/2 cup pomegranate juice, 1/2 cup sugar]
  steps:
    - Warm {lines} with {added}, stirring, until the sugar dissolves. Don't let it boil.
    - Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 2 weeks in the fridge.
  variants:
    passion fruit grenadine: [2 tablespoons passion fruit puree]
    sumac grenadine: [1 tablespoon sumac]
    cardamom-rose grenadine: ['6 cardamom pods, cracked', 1/2 teaspoon rose water]
