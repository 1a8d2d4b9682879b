banana and miso:
  idea: 'Caramelized fruit and a rich spread, with a salty or bitter edge.'
  cuisines: [american, japanese]
  occasions: [dessert, comfort]
  forms: [sweet]
  jobs:
    bread: [brioche, milk bread, challah]
    creamy: [peanut butter, almond butter, maple tahini, espresso mascarpone, chocolate hazelnut spread]
    partner: [caramelized banana, sliced banana]
    sauce: [miso caramel sauce, dulce de leche, honey]
    finish: [cacao nibs, crushed pretzels, sesame candied peanuts, roasted peanuts]
  never:
    - [chocolate hazelnut spread, dulce de leche]
    - [sesame candied peanuts, peanut butter]

fruit sando:
  idea: 'Cold cream and ripe fruit in the softest bread, as in Tokyo.'
  cuisines: [japanese]
  seasons: [spring, summer]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [milk bread, brioche]
    creamy: [matcha mascarpone, black sesame cream cheese, vanilla whipped cream, mascarpone]
    partner: [strawberries, ripe mango, ripe peach, kiwi, raspberries]
    sauce: [yuzu honey, yuzu marmalade, strawberry jam]
    finish: [salted pistachios, crushed shortbread, shaved white chocolate]

baklava:
  idea: "Baklava's syrup and crunch around soft cheese and fruit."
  cuisines: [middle eastern, greek]
  occasions: [dessert, elegant]
  forms: [sweet]
  jobs:
    bread: [challah, croissant, brioche]
    creamy: [orange blossom ricotta, cardamom labneh, mascarpone]
    partner: [roasted figs, roasted apricots, roasted plums, medjool dates, roasted strawberries]
    sauce: [saffron honey, rose honey, date syrup]
    finish: [salted pistachios, crumbled halva, cinnamon walnuts]
  never:
    - [date syrup, medjool dates]

chocolate and fruit:
  idea: 'Chocolate with fruit, a bittersweet preserve and a crunch.'
  cuisines: [italian, french]
  seasons: [winter]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [brioche, croissant, challah]
    creamy: [chocolate hazelnut spread, olive oil ganache, cocoa mascarpone]
    partner: [roasted pear, raspberries, sweet cherries, caramelized banana, strawberries]
    sauce: [amaro cherry compote, raspberry-rose jam, raspberry jam]
    finish: [toasted hazelnuts, crushed amaretti, cacao nibs]
  never:
    - [toasted hazelnuts, chocolate hazelnut spread]

guava and cheese:
  idea: 'Tropical fruit and soft cheese, as in a Miami bakery.'
  cuisines: [caribbean, south american]
  seasons: [summer]
  occasions: [dessert]
  forms: [sweet]
  jobs:
    bread: [hawaiian roll, brioche, croissant]
    creamy: [lime cream cheese, coconut mascarpone, cream cheese]
    partner: [caramelized pineapple, caramelized plantain, ripe mango, caramelized banana]
    sauce: [guava paste, rum caramel sauce, passion fruit lemon curd]
    finish: [toasted coconut, salted macadamias]
  never:
    - [toasted coconut, coconut mascarpone]

orchard pie:
  idea: 'Warm fruit, spice and a crumbled crust: pie between two slices.'
  cuisines: [american]
  seasons: [autumn]
  occasions: [dessert, breakfast]
  forms: [sweet]
  jobs:
    bread: [raisin bread, challah, biscuit]
    creamy: [maple cream cheese, cinnamon mascarpone, cookie butter]
    partner: [caramelized apple, caramelized pear, roasted peaches, roasted plums]
    sauce: [cider caramel sauce, miso caramel sauce, blackberry-bay compote]
    finish: [maple pecans, crushed gingersnaps, granola]
  never:
    - [maple pecans, maple cream cheese]

'peanut butter, grown up':
  idea: 'Nut butter and jam, with fresh fruit, spice and real crunch.'
  cuisines: [american]
  occasions: [dessert, picnic, breakfast]
  forms: [sweet]
  jobs:
    bread: [sourdough bread, milk bread, whole wheat bread, brioche]
    creamy: [peanut butter, almond butter, cashew butter, sunflower seed butter]
    partner: [roasted grapes, roasted strawberries, blueberries, blackberries, sliced banana, honeycrisp apple]
    sauce: [cardamom-raspberry jam, hibiscus-strawberry jam, concord grape jelly, sour cherry jam, strawberry jam]
    finish: [crushed potato chips, cacao nibs, crumbled halva, crushed pretzels]
  never:
    - [concord grape jelly, roasted grapes]
