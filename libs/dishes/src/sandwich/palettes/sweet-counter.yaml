roasted grape and nut butter:
  idea: Fruit roasted to a warm jam, on nut butter, with a salty crunch.
  cuisines: [american]
  occasions: [dessert, breakfast]
  forms: [sweet]
  jobs:
    bread: [brioche, milk bread]
    creamy: [peanut butter, almond butter, salted honey peanut butter]
    partner: [maple-roasted grapes, maple-roasted blueberries, maple-roasted strawberries]
    sauce: [raspberry jam, blackberry jam]
    finish: [crushed pretzels, salted peanuts]

bananas foster:
  idea: Caramelized fruit on tangy cream, with dark syrup and toasted pecans.
  cuisines: [southern]
  occasions: [dessert, comfort]
  forms: [sweet]
  jobs:
    bread: [brioche, croissant, challah]
    creamy: [cream cheese, cinnamon mascarpone]
    partner: [bruleed banana, bruleed peaches, bruleed pineapple]
    sauce: [rum caramel sauce, maple syrup]
    finish: [toasted pecans, maple pecans]
  never:
    - [maple syrup, maple pecans]

cannoli:
  idea: Sweet ricotta with roasted fruit, chocolate and a nutty crunch.
  cuisines: [italian]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche, croissant]
    creamy: [orange blossom ricotta, vanilla whipped ricotta]
    partner: [maple-roasted strawberries, honey-roasted pear, honey-roasted figs]
    sauce: [chocolate hazelnut spread]
    finish: [salted pistachios, toasted almonds, crushed amaretti]

cheesecake:
  idea: Lemony cream cheese with warm, burst fruit and a buttery crumb.
  cuisines: [american]
  seasons: [summer]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche, challah]
    creamy: [lemon cream cheese, cream cheese]
    partner: [maple-roasted blueberries, maple-roasted strawberries, bruleed peaches]
    sauce: [lemon curd, thyme honey]
    finish: [crushed graham crackers, crushed shortbread]
  never:
    - [lemon cream cheese, lemon curd]

apple and almond:
  idea: Buttery orchard fruit on nut butter, with a salty-sweet drizzle and a crunch.
  cuisines: [american]
  seasons: [autumn]
  occasions: [breakfast, dessert]
  forms: [sweet]
  jobs:
    bread: [raisin bread, brioche]
    creamy: [almond butter, peanut butter]
    partner: [caramelized apple, caramelized pear, bruleed banana]
    sauce: [miso caramel sauce, maple syrup]
    finish: [cinnamon walnuts, granola, smoked almonds]
  never:
    - [smoked almonds, peanut butter]

peanut butter and bacon, hot:
  idea: Nut butter with hot, sticky bacon, caramelized fruit and chile.
  cuisines: [american]
  occasions: [comfort]
  forms: [partnered and sauced]
  jobs:
    bread: [sourdough bread, brioche]
    main: [black pepper candied bacon, crisped bacon]
    partner: [bruleed banana, caramelized apple]
    creamy: [peanut butter, almond butter]
    sauce: [sriracha honey, hot honey, pepper jelly]

gianduja and banana:
  idea: Chocolate and hazelnut with crackly fruit, a salty drizzle and a crunch.
  cuisines: [french]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche, croissant]
    creamy: [chocolate hazelnut spread]
    partner: [bruleed banana, honey-roasted pear]
    sauce: [miso caramel sauce, tahini]
    finish: [crushed pretzels, toasted hazelnuts]

gelato in brioche:
  idea: A Sicilian breakfast of ice cream in a soft bun, with fruit and a salty crunch.
  cuisines: [italian]
  seasons: [summer]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche bun]
    creamy: [1/2 cup vanilla ice cream, 1/2 cup pistachio ice cream, 1/2 cup coffee ice cream, 1/2 cup chocolate ice cream]
    partner: [raspberries, strawberries, sweet cherries, sliced banana]
    sauce: [miso caramel sauce, amaro cherry compote, saffron honey]
    finish: [salted pistachios, crushed amaretti, toasted hazelnuts]

campfire:
  idea: Scorched marshmallow and chocolate, with tart fruit to cut them.
  cuisines: [american]
  occasions: [dessert, comfort]
  forms: [sweet]
  jobs:
    bread: [brioche, milk bread]
    creamy: [olive oil ganache, peanut butter, chocolate hazelnut spread]
    partner: [scorched marshmallows]
    sauce: [sour cherry jam, raspberry jam]
    finish: [crushed graham crackers, crushed pretzels]

chocolate and olive oil:
  idea: Barcelona's bread and chocolate, with bitter fruit and salt.
  cuisines: [spanish]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [baguette, sourdough bread]
    creamy: [orange blossom ricotta, mascarpone, maple tahini]
    partner: [1 oz dark chocolate, 1 oz milk chocolate]
    sauce: [orange marmalade, amaro cherry compote, miso caramel sauce]
    finish: [toasted hazelnuts, smoked almonds, salted pistachios]

custard bun:
  idea: Cold custard under sharp fruit, as in a trifle.
  cuisines: [british]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche bun, croissant]
    creamy: [1/4 cup pastry cream, 1/4 cup custard]
    partner: [roasted plums, raspberries, roasted apricots, bruleed banana]
    sauce: [raspberry-rose jam, blackberry-bay compote, miso caramel sauce]
    finish: [toasted almonds, crushed amaretti, crushed gingersnaps]
