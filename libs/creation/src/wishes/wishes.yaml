# What the words of a wish mean. Each entry answers to its name and its `words`, in any case and in the plural.
#
#   aromas, tastes, textures, cuisines, seasons   Some ingredient must have one from each of these lists, or be among `foods`.
#   foods                                         An ingredient must be one, or be named for one. A pinch or a garnish is too little.
#   called                                        Or it has one of these words in its name.
#   share                                         Such ingredients should be this much of the weight, bread aside. A strong taste counts twice, and a soda a quarter.
#   cuisines, seasons, occasions                  The palette should have one.
#   palettes                                      Or it should be one of these.
#   welcomes                                      These palettes, which are only for wishes, may be used too.
#   styles, methods, glasses, abv, sugar, hot     The form must be so. All but the last are for drinks, as served.
#   kcal                                          One serving's energy must be in this range.
#   against                                       It is also "not" these other wishes. A food that is asked for stays.
#   faint                                         These foods don't grant it, but are left out for someone who shuns it.
#   diets, allergens, uncooked, effort, adventure The same as those fields of a request. So is `without`.
#   note                                          The answer says this, where the wish asks for more than can be known.
#   refusal                                       The request is refused with this, where nothing true could be given.
#   domain                                        With no collection, it chooses the starter.
#   drink                                         What it means instead, of a drink.
#
# The diets have more words in core's names.ts, which a menu's headings share.
# "no X" also answers to any other negation of X, such as "X-free" and "can't have X". "X allergy" answers to "allergic to X".

# Flavors
smoky: { words: [smokiness, chargrilled, smokey, smoke, peat, peaty, peated, campfire, charred], foods: [mezcal, islay scotch, lapsang souchong, smoked salt, smoked paprika, chipotle, chipotle powder,
  chipotle sauce, smoked cheddar, smoked mozzarella, smoked gouda, smoked turkey, smoked tofu, smoked salmon, smoked trout, smoked mackerel, bacon] }
barbecue: { words: [bbq, cookout, barbie], called: [barbecue], drink: { foods: [mezcal, islay scotch, lapsang souchong], called: [charred, smoked] } }
spicy:
  words: [heat, kick, piquant, hot and spicy, spicier, spicey]
  share: 0.06
  drink: &spicy
    tastes: [hot]
    aromas: [chile]
    foods: [chile pepper, not poblano, pickled jalapeno, hot sauce, chile paste]
    faint: [chile pepper, pickled pepper, ground chile, hot sauce, chile paste, chili crisp, chile oil, hot honey, kimchi, nduja]
  <<: *spicy
very spicy:
  words: [fiery, really spicy, super spicy, extra spicy, seriously spicy, proper spicy, extra hot, blow my head off, burn, scorching hot]
  called: [habanero, bonnet, serrano, nduja, vindaloo, jerk, peri]
  foods: [habanero, scotch bonnet, serrano, thai chile, nduja, chili crisp, sambal oelek, calabrian chile]
sweet and hot:
  words: [hot and sweet, sweet heat, sweet and spicy, spicy and sweet, swicy]
  foods: [hot honey, sweet chili sauce, pepper jelly]
  called: [gochujang]
  drink: { <<: *spicy, sugar: [7, 20] }
mild: { words: [no spice, no heat, gentle, mellow, bland], against: [spicy], drink: { against: [spicy, bitter, smoky] } }
bitter: { words: [bracing, bittersweet, bitterness], tastes: [bitter], drink: { tastes: [bitter], sugar: [0, 10], share: 0.22 } }
sour: { words: [zing, zippy, citric, puckering, mouth puckering, lip smacking, vinegary, tang, tart, tangy, sharp, acidic, zingy, zesty, bright], tastes: [sour] }
sweet and sour: { tastes: [sour], sugar: [7.5, 20] }
a sour: { tastes: [sour], drink: { tastes: [sour], against: [fizzy, stirred], hot: false } }
not cloying: { words: [not sickly, not too rich], against: [rich], drink: { sugar: [0, 10] } }
sweet: { words: [sweet tooth, sweeter, sugary], tastes: [sweet], sugar: [7.5, 20] }
not too sweet:
  words: [not sweet, less sweet, not so sweet, nothing too sweet, nothing sweet, low sugar, less sugar, dry, drier, bone dry]
  against: [sweet]
  drink: { sugar: [0, 6.5] }
not dry: { textures: [juicy, creamy], drink: { sugar: [5, 20] } }
sticky: { words: [syrupy], called: [glazed, lacquered, sticky, candied], foods: [honey, maple syrup, hoisin sauce, barbecue sauce, teriyaki sauce, char siu, molasses, sweet chili sauce, marmalade], drink: { tastes: [sweet], sugar: [9, 20] } }
salty: { words: [salted, saline], tastes: [salty] }
briny: { words: [filthy dirty, seaside, coastal, dirty], aromas: [briny], faint: [tomato juice] }
savory: { words: [savoury, umami], tastes: [savory], drink: { called: [tomato, kombu, celery, olive, brine, dill, shiitake, miso], sugar: [0, 7], hot: false } }
rich: { words: [luxurious, luscious, unctuous, buttery, fatty], tastes: [rich],
  drink: { aromas: [chocolate, caramel, dried fruit, nutty, vanilla, dairy], foods: [cream, egg yolk, coconut cream, cream of coconut], sugar: [5, 20] } }
a treat:
  words: [treat, treat myself, treat yourself, indulgent, decadent, naughty, sinful, guilty pleasure, cheat day, payday, over the top]
  tastes: [rich]
  kcal: [600, 2000]
  drink: { occasions: [dessert] }
creamy: { words: [lush], tastes: [rich], textures: [creamy], foods: [cream, coconut cream, cream of coconut], drink: { foods: [cream, milk, coconut cream, coconut milk, cream of coconut, cream liqueur, egg, not egg white] } }
silky: { words: [velvety, body, full bodied, mouthfeel], textures: [creamy], drink: { foods: [egg, aquafaba, cream, coconut cream] } }
crunchy: { words: [crispy, crunch, crackly, crusty, texture], textures: [crisp], share: 0.25, faint: [baguette, ciabatta, bagel, steak] }
deep-fried: { words: [fried, battered, breaded], called: [fried, battered, crumbed, crusted, tempura, katsu, schnitzel, fritter], faint: [falafel, potato chip], domain: sandwich }
hot from the pan: { words: [runny, runny yolk], called: [fried, scrambled, poached, omelet, battered, tempura, smashed], foods: [egg, not hard-boiled egg], domain: sandwich }
nothing fried: { words: [no fried, no frying], against: [deep-fried] }
crisp:
  words: [clean, snappy]
  textures: [crisp]
  drink: { sugar: [0, 7], styles: [dry, aperitif, sour, tall sour, highball, dry highball, spritz, sparkling, low-alcohol, alcohol-free], against: [creamy, rich, briny, caffeinated] }
soft: { words: [pillowy, squishy, squidgy, fluffy, easy to chew], textures: [soft, creamy], against: [crunchy], drink: { abv: [0, 18], against: [bitter] } }
smooth: { words: [easy sipper, easy drinking, easy going, easygoing, approachable, goes down easy], textures: [creamy], drink: { against: [bitter, spicy, smoky] } }
gooey: { words: [oozy, oozing, melty, molten, stretchy, cheese pull], foods: [cheddar, american cheese, swiss cheese, raclette, mozzarella, provolone, fontina, taleggio, monterey jack, brie, camembert, oaxaca cheese], hot: true, domain: sandwich }
juicy: { words: [succulent], textures: [juicy], drink: { foods: [pineapple juice, orange juice, grapefruit juice, apple juice, watermelon juice, mango juice, berry, melon, stone fruit] } }
soggy: { words: [go soggy], faint: [gravy, au jus, marinara sauce, burrata, melon, peach, coleslaw], domain: sandwich }
not messy: { words: [no mess, not too messy, nothing messy, nothing too messy], against: [soggy], domain: sandwich }
roasted vegetables:
  words: [grilled veg, roast veg, roasted veg, charred veg, roast vegetables, grilled vegetables, roasted veggies, grilled veggies]
  foods: [eggplant, summer squash, winter squash, roasted red pepper, cauliflower, sweet potato, broccolini]
  share: 0.3
  domain: sandwich
tender: { words: [melt in the mouth, melt in your mouth, falling apart], textures: [tender], domain: sandwich }
messy: { words: [saucy, sloppy, drippy, greasy, filthy], hot: true, tastes: [rich], kcal: [600, 2000], domain: sandwich }
medium rare:
  words: [rare, pink in the middle]
  foods: [steak, beef tenderloin, prime rib, tri-tip, roast beef, beef patty]
  note: The steps cook meat to a safe temperature, whatever doneness is asked for.
  domain: sandwich
punchy: { words: [big flavor, big flavour, gutsy, intense, pungent, strong flavor, strong flavour], aromas: [pungent, fermented, briny, chile],
  faint: [sauerkraut, kimchi, blue cheese, olive, caper, anchovy, horseradish, mustard], drink: { tastes: [bitter, sour, hot] } }
cheesy: { words: [cheesey], foods: [cheese], share: 0.18, domain: sandwich }
cold cuts: { words: [charcuterie, cured meats, deli meats], foods: [salami, ham, prosciutto, mortadella, capicola, pastrami, bresaola], domain: sandwich }
beefy: { foods: [beef], domain: sandwich }
porky: { foods: [pork], domain: sandwich }
eggy: { foods: [egg] }
meaty: { words: [carnivore, meat lover], foods: [meat], domain: sandwich }
high in protein: { words: [high protein, protein, post workout, after the gym, gym, gym crowd], foods: [chicken, turkey, steak, roast beef, tuna, salmon, shrimp, egg, tofu, tempeh], domain: sandwich }
fruity: { words: [jammy, fruitier], aromas: [orchard fruit, stone fruit, berry, tropical, melon], share: 0.1,
  faint: [berry, stone fruit, melon, apple, pear, mango, pineapple, fruit syrup, fruit liqueur, cordial, shrub, jam, orange juice, grapefruit juice, grapefruit soda] }
citrusy: { words: [limey, orangey, citrussy, lemony], aromas: [citrus] }
tropical: { words: [on holiday, exotic, luau, beach, beachy, island, vacation, holiday in the sun], foods: [pineapple, pineapple juice, pineapple syrup, mango, mango juice, passion fruit, passion fruit syrup, banana, banana liqueur, coconut, coconut liqueur, cream of coconut, coconut water, guava, papaya] }
floral: { words: [blossom, flowery, perfumed, fragrant], aromas: [floral],
  drink: { called: [elderflower, lavender, violet, violette, jasmine, chamomile, hibiscus, rose, osmanthus, blossom], foods: [elderflower liqueur] } }
herbal:
  words: [herby, herbaceous, botanical]
  called: [herb, pesto, goddess, chimichurri, chermoula, zhug, verde, tabbouleh, gremolata, dill, tarragon, basil]
  drink: { aromas: [herbal], share: 0.05 }
minty: { aromas: [mint] }
grassy: { words: [leafy, vegetal, garden], aromas: [green, vegetal] }
piney: { words: [alpine, forest, woodsy], aromas: [piney] }
earthy: { words: [mushroomy], aromas: [earthy] }
nutty: { aromas: [nutty, sesame] }
spiced: { words: [wintry spice, aromatic, mulled, warm spice, baking spice], aromas: [warm spice, curry spice] }
peppery: { aromas: [peppery] }
gingery: { aromas: [ginger] }
garlicky: { aromas: [garlic] }
chocolatey: { words: [choccy, chocolaty], aromas: [chocolate] }
funky: { words: [fermented], aromas: [fermented] }
oaky: { words: [woody], aromas: [oak] }
toasty: { words: [roasty], aromas: [toasty, caramel] }
caffeinated:
  words: [caffeine, pick me up, wake me up, perk me up, keep me awake]
  foods: [coffee, coffee liqueur, cola, energy drink, black tea, green tea]
  faint: [coffee, coffee bean, ground coffee, instant coffee, coffee liqueur, coffee syrup, coffee vodka, coffee bitters, cola, cola syrup, energy drink, mate soda,
    black tea, green tea, white tea, oolong tea, iced tea, yerba mate, tea syrup, tea liqueur]
  domain: cocktail

# Ways with a main
braised: { words: [slow cooked], called: [braised], effort: prep day, domain: sandwich }
blackened: { called: [blackened], domain: sandwich }
jerk: { called: [jerk], domain: sandwich }
peri peri: { words: [piri piri], called: [peri], domain: sandwich }
satay: { called: [satay], faint: [peanut sauce], domain: sandwich }
tandoori: { called: [tandoori], domain: sandwich }
teriyaki: { called: [teriyaki, tare], domain: sandwich }

# Colors, which only a drink shows
pink: { words: [blush, rosy, barbie pink], foods: [raspberry, raspberry syrup, strawberry, strawberry syrup, rhubarb syrup, rhubarb cordial, grenadine, watermelon, watermelon juice, rose wine, sparkling rose, cranberry juice], against: [dark], domain: cocktail }
red: { words: [ruby, crimson, blood red], foods: [campari, hibiscus syrup, hibiscus tea, pomegranate juice, cranberry juice, red wine, ruby port, sloe gin, beet juice], domain: cocktail }
green: { aromas: [green, vegetal], drink: { foods: [green chartreuse, melon liqueur, matcha, cucumber juice, celery juice, kiwi, basil], called: [matcha, honeydew], against: [dark, red, pink] } }
blue: { foods: [blue curacao], domain: cocktail }
dark: { words: [deep, deeper, brown, moody, brooding, dark and moody], foods: [dark rum, demerara rum, amaro, coffee liqueur, pedro ximenez sherry, stout, cola], domain: cocktail }

# Cuisines
american: { words: [all american, usa, californian, new york, diner], cuisines: [american] }
southern: { words: [nashville, texan, louisiana, deep south, mardi gras, kentucky derby, derby day, cajun, creole, soul food, new orleans], cuisines: [southern] }
jewish deli: { words: [hanukkah, deli, jewish, new york deli], cuisines: [jewish deli] }
mexican: { words: [cinco de mayo, day of the dead, mexico, tex mex, oaxacan], cuisines: [mexican] }
caribbean: { words: [jamaican, cuban, west indian], cuisines: [caribbean] }
south american: { words: [peruvian, argentinian, argentine, brazilian, chilean, latin, latin american], cuisines: [south american] }
british: { words: [welsh, pub grub, english, pub], cuisines: [british] }
irish: { words: [st patrick's day, st patricks, paddy's day], foods: [corned beef, soda bread, blood sausage, stout, smoked salmon], drink: { foods: [irish whiskey, stout, irish cream] } }
scottish: { words: [burns night, hogmanay], foods: [haggis, blood sausage, smoked salmon], drink: { foods: [scotch] } }
french: { words: [paris, bastille day, france, parisian, provencal, bistro], cuisines: [french] }
italian: { words: [venetian, roman, amalfi, italy, sicilian, tuscan], cuisines: [italian] }
spanish: { words: [spain, basque, portuguese, iberian, tapas], cuisines: [spanish] }
german: { words: [austrian, bavarian, oktoberfest], cuisines: [german] }
nordic: { words: [scandinavian, scandi, danish, swedish, norwegian], cuisines: [nordic] }
eastern european: { words: [polish, hungarian, russian, georgian, balkan, ukrainian], cuisines: [eastern european] }
greek: { words: [greece], cuisines: [greek] }
mediterranean: { cuisines: [greek, italian, spanish, middle eastern] }
middle eastern: { words: [ramadan, iftar, eid, lebanese, levantine, turkish, israeli, persian, middle east], cuisines: [middle eastern] }
north african: { words: [moroccan, tunisian], cuisines: [north african] }
african: { words: [west african, nigerian, ethiopian, south african], cuisines: [african, north african] }
indian: { words: [diwali, curry, curried, india, south asian, pakistani, sri lankan, desi], cuisines: [indian] }
chinese: { words: [lunar new year, chinese new year, china, sichuan, szechuan, cantonese, taiwanese], cuisines: [chinese] }
japanese: { words: [japan], cuisines: [japanese] }
korean: { words: [korea], cuisines: [korean] }
vietnamese: { words: [vietnam], cuisines: [vietnamese] }
thai: { words: [thailand], cuisines: [thai] }
southeast asian: { words: [malaysian, indonesian, filipino, singaporean], cuisines: [southeast asian, thai, vietnamese] }
asian: { words: [east asian], cuisines: [chinese, japanese, korean, vietnamese, thai, southeast asian] }
pacific: { words: [hawaiian, polynesian], cuisines: [pacific] }

# Seasons and occasions
spring: { words: [springy, mother's day, mothering sunday, april, springtime, easter, springlike], seasons: [spring] }
summer: { words: [garden party, sunny, sunshine, sun, scorcher, scorching, boiling hot, sweltering, muggy, humid, pool, porch, terrace, rooftop, beer garden, al fresco, wimbledon, fourth of july, 4th of july, july 4th, june, july, august, summery, summertime, hot day, hot weather, heatwave, poolside, patio], seasons: [summer] }
autumn: { words: [autumny, bonfire night, sweater weather, jumper weather, september, october, november, fall, autumnal, harvest, bonfire], seasons: [autumn] }
halloween: { words: [spooky], foods: [winter squash, blood sausage, black garlic], called: [pumpkin, squash],
  drink: { called: [pumpkin, squash, blood, blackberry, beet] } }
winter:
  words: [wintry, wintery, cold night, cold evening, cold day, cold morning, cold weather, cold outside, freezing, chilly, frosty, snowy, snow day, apres ski,
    fireside, by the fire, december, january, february]
  seasons: [winter]
christmas:
  words: [christmassy, christmasy, xmas, crimbo, festive, holiday, yuletide, boxing day, christmas eve]
  palettes: [christmas dinner, boxing day, christmas roots]
  foods: [cranberry, cranberry sauce, stuffing, chestnut, brussels sprout, pig in a blanket]
  drink:
    palettes: [mince pie, clementine and cranberry, christmas cup]
    called: [clementine, cranberry, mulled, raisin, cinnamon, chestnut, allspice]
sunday roast: { words: [roast dinner, sunday lunch, sunday dinner, carvery], palettes: [sunday roast, the day after the roast, beef and horseradish, late november], domain: sandwich }
afternoon tea: { words: [high tea, tea party, finger sandwich, dainty], palettes: [afternoon tea, radishes and butter, smashed cucumber and cream cheese], hot: false,
  drink: { called: [tea, earl, jasmine, oolong, chamomile] } }
valentine: { words: [valentine's day], occasions: [elegant], drink: { called: [rose, strawberry, raspberry, hibiscus, passion] } }
thanksgiving: { words: [friendsgiving], palettes: [late november, turkey and cranberry, christmas dinner], foods: [turkey, cranberry sauce, stuffing, sweet potato], drink: { seasons: [autumn] } }
breakfast: { words: [brekkie, brekky, hungover, hung over, morning after, hair of the dog, fry up, brunch, morning, hangover, hangover cure], occasions: [breakfast], foods: [egg, bacon, breakfast sausage, ham, smoked salmon, avocado, banana, hash brown,
  coffee, orange juice, grapefruit juice, tomato juice, sparkling wine] }
picnic: { words: [hike, hiking, park, camping], occasions: [picnic], hot: false, against: [hot from the pan, soggy], drink: { seasons: [summer], abv: [0, 14] } }
on the go:
  words: [won't go soggy, doesn't go soggy, not soggy, to go, on the move, on the run, grab and go, portable, handheld, one handed, takeaway, packed lunch, lunchbox, lunch box, school lunch, desk lunch, desk,
    work, office, commute, train, road trip, travels well, make ahead]
  occasions: [picnic]
  hot: false
  against: [hot from the pan]
  kcal: [0, 750]
  drink: { hot: false, against: [fizzy, creamy] }
street food: { words: [food truck, night market], tastes: [hot, sour] }
comfort:
  words: [heartbroken, stressed, fed up, feeling down, comforting, comfort food, cozy, cosy, homely, homey, nostalgic, hug, rainy, rain, raining, miserable, grey, gray, gloomy, stormy, sad, cheer me up,
    bad day, rough day, long day, hard day, long week, tired, knackered, under the weather, sofa, couch, movie night, night in]
  occasions: [comfort]
warming: { words: [warm me up, warmer, winter warmer], occasions: [comfort], hot: true, drink: { styles: [hot, stirred, bittersweet], seasons: [winter, autumn] } }
hearty:
  words: [filling, substantial, hungry, starving, famished, ravenous, big, huge, massive, hefty, loaded, stacked, doorstop, doorstep, heavy, stodgy, stick to your ribs, dinner, supper, feast, builder, workman]
  foods: [meat, poultry, seafood, egg, cheese, legume, falafel, tofu, tempeh, seitan, potato, sweet potato, mushroom]
  share: 0.3
  kcal: [650, 2000]
  drink: { alcoholMl: [22, 80] }
elegant: { words: [elevated, canape, welcome drink, romantic, anniversary, date, dinner party, impress, impressive, showstopper, chic, swanky, bougie, luxe, special occasion, fancy, posh, gourmet, upmarket, refined, sophisticated, classy, date night, wedding, delicate], occasions: [elegant] }
grown-up: { words: [grownup, adult, complex], aromas: [pungent, fermented, briny], occasions: [elegant], drink: { tastes: [bitter], sugar: [0, 9] } }
dessert: { words: [for afters, desserty, pud, pudding], occasions: [dessert], drink: { occasions: [dessert], styles: [after-dinner, cream, hot, alcohol-free],
  aromas: [chocolate, caramel, vanilla, coffee, dairy, nutty, dried fruit, coconut], sugar: [7.5, 25] } }
after dinner: { words: [for after dinner], occasions: [dessert], drink: { styles: [after-dinner, stirred, bittersweet, cream, hot, alcohol-free], occasions: [dessert, nightcap] } }
aperitif: { words: [sundowner, happy hour, after work, apero, aperitivo, before dinner, pre dinner, aperitivo hour], occasions: [aperitif], foods: [bitter aperitif, gentian liqueur, vermouth, sherry, aperitif wine, sparkling wine, tonic water, alcohol-free aperitif],
  styles: [spritz, aperitif, low-alcohol, highball, dry highball, sparkling, bittersweet, dry, alcohol-free], against: [caffeinated], domain: cocktail }
nightcap:
  words: [night cap, bedtime, before bed, wind down, unwind, end the night, last one]
  occasions: [nightcap]
  styles: [stirred, bittersweet, after-dinner, hot, cream, alcohol-free]
  against: [caffeinated, fizzy]
  domain: cocktail
digestif: { words: [digestivo], occasions: [nightcap], styles: [stirred, bittersweet, after-dinner, hot, cream, alcohol-free], against: [fizzy], domain: cocktail }
late night: { words: [midnight, midnight snack, after the pub, munchies], occasions: [comfort], hot: true, drink: { occasions: [nightcap] } }
party: { words: [batchable, pitcher, jug, sharing, celebrate, celebrating, hen do, hen party, bachelorette, stag do, girls night, super bowl, tailgate, football, match day, fun, friday night, vegas, celebration, celebratory, crowd, birthday, game day], occasions: [party] }

# Shapes
sandwich: { words: [sarny, sanger, sammich, lunchtime, sarnie, sando, lunch, butty], domain: sandwich }
cocktail: { words: [tipple, bevvy, sip, drink], domain: cocktail }
refreshing:
  words: [thirst quenching, thirst quencher, thirsty, cooling, cool me down, cool down, crushable, quaffable]
  styles: &refreshing [highball, dry highball, tall sour, spritz, sparkling, low-alcohol, alcohol-free, carbonated]
  foods: [cucumber, mint, radish, lettuce, apple, watermelon, fennel]
  hot: false
  drink: { styles: *refreshing }
light:
  words: [lighter, healthy, healthier, wholesome, virtuous, lean, low calorie, low cal, on a diet, snack, small, peckish, not heavy, not too heavy, nothing heavy, nothing too heavy]
  against: [rich]
  kcal: [0, 520]
  drink: { abv: [0, 14], alcoholMl: [0, 20], kcal: [0, 200], welcomes: [upside down] }
fresh: { words: [salady], textures: [leafy, juicy], hot: false, drink: { styles: [sour, tall sour, highball, dry highball, spritz, sparkling, low-alcohol, alcohol-free], against: [rich] } }
skinny: { against: [rich], kcal: [0, 450], drink: { sugar: [0, 6.5], kcal: [0, 150] } }
less fat: { words: [low fat, lower fat, low in fat, reduced fat], against: [rich, deep-fried], note: Rich and fried things are left out. Fat is not held to a limit. }
less salt: { words: [low salt, low sodium, low in salt, lower salt], against: [salty], note: The saltiest things are left out. Salt is not held to a limit. }
highball: { styles: [highball, dry highball, low-alcohol, alcohol-free], textures: [fizzy], domain: cocktail }
long: { words: [tall, long drink, cooler], styles: [highball, dry highball, tall sour, low-alcohol, alcohol-free], domain: cocktail }
fizzy: { words: [carbonated, spritzy, sparkling, fizz, effervescent], styles: *refreshing, textures: [fizzy], domain: cocktail }
for a toast: { words: [wedding toast, birthday toast, raise a glass, to toast, new year's eve, new year, nye], styles: [sparkling, alcohol-free], textures: [fizzy], domain: cocktail }
bubbles: { words: [bubbly], styles: [sparkling, spritz, alcohol-free], textures: [fizzy], domain: cocktail }
spritz: { words: [spritzer], styles: [spritz, alcohol-free], textures: [fizzy], domain: cocktail }
strong: { words: [taste of alcohol, taste of booze, booze forward, booze, potent, strong one, slow sipper, short, packs a punch, knock my socks off, spirit forward, sipper, sipping, boozy, stiff, stronger], abv: [20, 50], domain: cocktail }
stirred: { words: [stirred down], methods: [stirred], styles: [stirred, bittersweet, dry, aperitif, after-dinner, alcohol-free], domain: cocktail }
shaken: { methods: [shaken], styles: [sour, egg white sour, tropical, alcohol-free], domain: cocktail }
frothy: { words: [foamy, foam, froth, foam top], styles: [egg white sour, alcohol-free], foods: [egg white, aquafaba], domain: cocktail }
punch:
  words: [punch bowl]
  styles: [tropical, tall sour, alcohol-free]
  note: For a bowl, pour the chilled batch over one large block of ice, and add anything fizzy at the last moment.
  domain: cocktail
milkshake: { words: [boozy milkshake, hard shake], styles: [cream, frozen], textures: [creamy], domain: cocktail }
tiki: { styles: [tropical, alcohol-free], aromas: [tropical, coconut], domain: cocktail }
frozen: { words: [slushie, blended, slushy], styles: [frozen], domain: cocktail }
low in alcohol:
  words: [day drinking, daytime, school night, low and no, nolo, low alcohol, low abv, low proof, lower alcohol, less alcohol, no low, no and low, no or low, session, sessionable, weak, light on alcohol]
  abv: [1, 9]
  alcoholMl: [1, 17]
  welcomes: [upside down]
  domain: cocktail
not too strong: { words: [not strong, not boozy, not too boozy, nothing too strong, less boozy, less strong, weaker], abv: [1, 15], alcoholMl: [1, 24], welcomes: [upside down], domain: cocktail }
served up: { words: [straight up, coupe, martini glass, nick and nora, no ice], glasses: [coupe, large coupe, Nick and Nora glass], domain: cocktail }
on the rocks: { words: [over ice, rocks glass, big cube], glasses: [rocks glass, double rocks glass], domain: cocktail }
hot: { words: [panini, warm, toasted, toastie, toasty sandwich, melt, griddled, pressed, piping hot, steaming], hot: true }
cold: { words: [ice cold, icy, chilled, cool, iced], hot: false, against: [hot from the pan], drink: { hot: false } }

# Diets
vegetarian: { words: [meatless monday], diets: [vegetarian] }
vegan: { words: [no animal products], diets: [vegan] }
pescatarian: { diets: [pescatarian] }
gluten-free: { words: [no gluten, gluten allergy, no wheat, wheat allergy], diets: [gluten-free] }
dairy-free: { words: [no dairy, no lactose, dairy allergy, milk allergy, lactose allergy], diets: [dairy-free] }
pork-free: { words: [no pork], diets: [pork-free] }
alcohol-free:
  words: [no alcohol, alcohol allergy, dry january, sober october, teetotal, teetotaler, teetotaller, designated driver, driver, on the wagon, not drinking, doesn't drink, don't drink, non drinker,
    zero alcohol, 0%, recovering alcoholic, in recovery, on antibiotics, underage, under 18, breastfeeding, virgin, no booze, sober, driving, na]
  diets: [alcohol-free]
  domain: cocktail
no caffeine:
  words: [decaf, decaffeinated, caffeine allergy]
  without: [caffeine]
no sugar:
  words: [sugar free, no added sugar, sugarless]
  without: [sugar, syrup, honey, liqueur]
  sugar: [0, 4]
  note: Sugar, syrup, honey and liqueurs are left out. Fruit, bread and mixers still hold sugar of their own.
no pork or alcohol:
  words: [halal, muslim]
  diets: [pork-free, alcohol-free]
  note: Pork and alcohol are left out, which does not make a recipe halal. Check the meat, gelatin and rennet that you buy.
no pork or shellfish:
  words: [kosher]
  diets: [pork-free]
  allergens: [crustacean, mollusc]
  note: Pork and shellfish are left out, which does not make a recipe kosher. To keep meat from milk, add "dairy-free" or "vegetarian".
no alcohol, in pregnancy:
  words: [expecting, mum to be, mom to be, baby shower, pregnant, pregnancy]
  diets: [alcohol-free]
  against: [doubtful in pregnancy]
  note: Alcohol is left out, and so are quinine, liver, blue cheese and soft cheese with a rind, unless you named them. Check that other cheese is pasteurized, and check raw egg, cured meat, fish and caffeine against your own advice for pregnancy.
doubtful in pregnancy: { faint: [tonic water, bitter lemon, liver, pate, blue cheese, brie, camembert, taleggio, burrata, goat cheese, queso fresco, stracchino] }
no nuts: { words: [nut free, nut allergy], allergens: [tree nut, peanut] }
# Whoever avoids tree nuts gets these only by naming them.
made with fruit kernels: { faint: [maraschino liqueur, cherry liqueur, apricot liqueur, peach liqueur, kirsch, maraschino cherry] }
no shellfish: { words: [shellfish free, shellfish allergy], allergens: [crustacean, mollusc] }
no peanuts: { allergens: [peanut] }
no sesame: { allergens: [sesame] }
no soy: { words: [soy free, no soya, soy allergy, soya allergy], allergens: [soy] }
no sulphites: { words: [no sulfites, sulphite allergy, sulfite allergy], allergens: [sulphite] }
peanut allergy: { allergens: [peanut] }
tree nut allergy: { allergens: [tree nut] }
almond allergy:
  allergens: [tree nut]
  without: [almond, maraschino liqueur, cherry liqueur, apricot liqueur, peach liqueur, kirsch]
  note: All that may hold tree nuts is left out, and so are liqueurs that may be made with fruit kernels.
egg allergy: { allergens: [egg] }
fish allergy: { allergens: [fish] }
seafood allergy: { allergens: [fish, crustacean, mollusc] }
crustacean allergy: { words: [no crustaceans, shrimp allergy, prawn allergy], allergens: [crustacean] }
mollusc allergy: { words: [no molluscs, no mollusks, mollusk allergy], allergens: [mollusc] }
sesame allergy: { allergens: [sesame] }
mustard allergy: { allergens: [mustard] }
celery allergy: { allergens: [celery] }
lupin allergy: { allergens: [lupin] }

# What can't be given
a diet that can't be checked:
  words: [keto, ketogenic, low carb, no carb, carb free, paleo, whole30, fodmap, low fodmap, diabetic, diabetes, ibs, crohn's, histamine, low histamine, alpha gal, jain]
  refusal: Montagu can't check low-carb, paleo, Jain or medical diets. Name the foods to leave out, or set a limit on calories.
a clarified drink:
  words: [clarified, clarify, milk washed, milk clarified]
  refusal: Montagu can't clarify a drink, or say how strong or sour it would be afterward. Ask for it without "clarified".
a match for a dish:
  words: [to go with, to serve with, to pair with, to drink with, to have with, pairs with, pair with, alongside]
  refusal: Montagu doesn't match a recipe to another dish. Say how it should taste, or name a cuisine.

# Effort and daring
no cooking: { words: [no cook, too hot to cook, uncooked, no stove, no oven, nothing cooked], uncooked: true }
easy: { words: [15 minutes, under 5 minutes, under 10 minutes, under 15 minutes, under 20 minutes, 20 minutes, no faff, fuss free, effortless, don't have time, don't have much time, in a hurry, in a rush, can't be bothered, five minutes, 5 minutes, ten minutes, 10 minutes, weeknight, basic, no frills, simple, quick, fast, lazy, no prep, store bought, shop bought, only bought things, no fuss, low effort], effort: bought }
cheap: { words: [cheap and cheerful, student, budget, inexpensive, low cost, economical], effort: bought, against: [costly], note: '"Cheap" leaves out luxuries and what has to be made. Only a limit on cost holds a price.' }
costly:
  faint: [burrata, prosciutto, anchovy, crab, lobster, scallop, smoked salmon, duck confit, steak, truffle oil, pine nut, pistachio, champagne, cognac, chartreuse]
a prep day: { words: [cheffy, show off, all out, prep day, project, elaborate, ambitious, from scratch, weekend project], effort: prep day }
a crowd pleaser: { words: [crowd pleaser, best seller, bestseller], adventure: 0.2, against: [spicy, punchy], drink: { adventure: 0.2, against: [bitter, spicy, smoky, strong] } }
classic: { words: [retro, timeless, plain, fussy eater, picky eater, nothing weird, nothing fancy, traditional, familiar, safe, old school], adventure: 0 }
familiar, with no chile or caffeine:
  words: [kid, kiddie, little ones, child, children, toddler, kid friendly, child friendly]
  palettes: [lunchbox, after school]
  drink: &children
    palettes: [lemonade stand]
    adventure: 0.15
    against: [spicy]
    diets: [alcohol-free]
    without: [chile pepper, coffee, coffee bean, tea, cola, energy drink]
  <<: *children
surprising: { words: [not boring, nothing boring, not the usual, not bland, surprise me, quirky, daring, experimental, offbeat, out there, crazy, interesting, exciting, dealer's choice, bartender's choice, unusual, adventurous, weird, wild, creative, original, unexpected, surprise, different, bold], adventure: 0.9 }
