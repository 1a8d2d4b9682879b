mayonnaise: { rich: 3, sour: 1, salty: 1, intensity: 1, texture: creamy }
aioli: { intensity: 2, aromas: [garlic], cuisines: [french, spanish] }
chipotle mayonnaise: { hot: 1, intensity: 2, aromas: [smoky, chile], cuisines: [mexican] }
spicy mayonnaise: { hot: 2, intensity: 2, aromas: [chile] }
japanese mayonnaise: { savory: 1, cuisines: [japanese] }
whipped salad dressing: { rich: 2, sweet: 1, cuisines: [american] }
dijonnaise: { intensity: 2, aromas: [pungent], cuisines: [french] }
herb mayonnaise: { aromas: [herbal] }
tartar sauce: { rich: 3, sour: 2, salty: 1, intensity: 2, texture: creamy, aromas: [briny, herbal] }
remoulade: { rich: 3, sour: 2, salty: 1, hot: 1, intensity: 2, texture: creamy, aromas: [pungent, briny], cuisines: [southern, french, nordic] }
burger sauce: { rich: 3, sour: 1, salty: 1, sweet: 1, intensity: 2, texture: creamy, aromas: [tomato, briny], cuisines: [american] }
garlic sauce: { rich: 2, sour: 1, salty: 1, intensity: 2, texture: creamy, aromas: [garlic], cuisines: [middle eastern] }
toum: { rich: 3, intensity: 3 }
mustard: { sour: 2, salty: 1, intensity: 2, texture: creamy, aromas: [pungent] }
yellow mustard: { cuisines: [american] }
dijon mustard: { hot: 1, aromas: [pungent, winey], cuisines: [french] }
whole grain mustard: { cuisines: [french, german] }
spicy brown mustard: { hot: 1, cuisines: [jewish deli, german] }
creole mustard: { hot: 1, cuisines: [southern] }
honey mustard: { sour: 1, sweet: 2, aromas: [pungent, honey] }
sweet mustard: { sour: 1, sweet: 2, cuisines: [german, nordic] }
english mustard: { sour: 1, hot: 2, intensity: 3, cuisines: [british] }
ketchup: { sour: 2, salty: 1, sweet: 2, savory: 1, intensity: 2, texture: creamy, aromas: [tomato], cuisines: [american] }
curry ketchup: { aromas: [tomato, curry spice], cuisines: [german] }
banana ketchup: { aromas: [tropical, warm spice], cuisines: [southeast asian] }
chili sauce: { sour: 1, salty: 1, sweet: 2, hot: 1, intensity: 2, texture: creamy, aromas: [tomato, chile], cuisines: [american] }
cocktail sauce: { sour: 2, salty: 1, sweet: 1, hot: 1, intensity: 2, texture: creamy, aromas: [tomato, pungent], cuisines: [american] }
horseradish: { sour: 1, hot: 2, intensity: 3, texture: soft, aromas: [pungent], cuisines: [eastern european, british, jewish deli] }
horseradish sauce: { rich: 2, sour: 1, hot: 1, intensity: 2, texture: creamy, aromas: [pungent], cuisines: [british] }
wasabi: { hot: 3, intensity: 3, texture: creamy, aromas: [pungent], cuisines: [japanese] }
hot sauce: { sour: 2, salty: 1, hot: 3, intensity: 2, texture: liquid, aromas: [chile] }
sriracha: { sour: 1, sweet: 1, hot: 2, aromas: [chile, garlic], cuisines: [thai, vietnamese] }
buffalo sauce: { rich: 1, salty: 2, hot: 2, cuisines: [american] }
green hot sauce: { hot: 2, aromas: [chile, green], cuisines: [mexican] }
habanero sauce: { intensity: 3, aromas: [chile, tropical], cuisines: [caribbean, mexican] }
peri-peri sauce: { aromas: [chile, citrus, garlic], cuisines: [african] }
chipotle sauce: { sour: 1, hot: 2, aromas: [smoky, chile], cuisines: [mexican] }
chile paste: { salty: 1, hot: 3, intensity: 3, texture: creamy, aromas: [chile] }
sambal oelek: { sour: 1, cuisines: [southeast asian] }
chili garlic sauce: { sour: 1, aromas: [chile, garlic], cuisines: [chinese, vietnamese] }
gochujang: { salty: 2, sweet: 2, savory: 2, hot: 2, aromas: [chile, fermented], cuisines: [korean] }
harissa: { hot: 2, aromas: [chile, curry spice, garlic], cuisines: [north african] }
doubanjiang: { salty: 3, savory: 3, hot: 2, aromas: [fermented, chile], cuisines: [chinese] }
thai chili paste: { rich: 1, sweet: 2, savory: 2, hot: 2, aromas: [chile, sea, garlic], cuisines: [thai] }
turkish pepper paste: { hot: 1, intensity: 2, aromas: [chile, vegetal], cuisines: [middle eastern] }
yuzu kosho: { salty: 3, hot: 2, aromas: [citrus, chile], cuisines: [japanese] }
zhug: { aromas: [chile, herbal, garlic], cuisines: [middle eastern] }
chili crisp: { rich: 2, salty: 1, savory: 2, hot: 2, intensity: 3, texture: crisp, aromas: [chile, garlic, toasty], cuisines: [chinese] }
adobo sauce: { sour: 1, salty: 1, hot: 2, intensity: 3, texture: creamy, aromas: [smoky, chile, tomato], cuisines: [mexican] }
sweet chili sauce: { sour: 1, sweet: 3, hot: 1, intensity: 2, texture: liquid, aromas: [chile, garlic], cuisines: [thai] }
barbecue sauce: { sour: 2, salty: 1, sweet: 2, savory: 1, intensity: 2, texture: creamy, aromas: [smoky, tomato, caramel], cuisines: [southern, american] }
steak sauce: { sour: 2, salty: 2, sweet: 1, savory: 2, intensity: 2, texture: liquid, aromas: [dried fruit, tomato, peppery], cuisines: [british, american] }
worcestershire sauce: { sour: 2, salty: 2, sweet: 1, savory: 3, intensity: 3, texture: liquid, aromas: [fermented, warm spice], cuisines: [british] }
browning sauce: { sweet: 1, bitter: 1, intensity: 1, texture: liquid, aromas: [caramel], cuisines: [caribbean] }
liquid seasoning: { salty: 3, savory: 3, intensity: 3, texture: liquid, aromas: [fermented, meaty] }
soy sauce: { salty: 3, savory: 3, intensity: 2, texture: liquid, aromas: [fermented], cuisines: [chinese, japanese, korean] }
dark soy sauce: { sweet: 1, aromas: [fermented, caramel], cuisines: [chinese] }
sweet soy sauce: { salty: 2, sweet: 3, savory: 2, aromas: [caramel, fermented], cuisines: [southeast asian] }
tamari: { cuisines: [japanese] }
liquid aminos: { cuisines: [] }
coconut aminos: { salty: 2, sweet: 1, savory: 2, intensity: 1, texture: liquid, aromas: [fermented, caramel] }
ponzu: { sour: 2, salty: 2, savory: 2, intensity: 2, texture: liquid, aromas: [citrus, fermented], cuisines: [japanese] }
teriyaki sauce: { salty: 2, sweet: 2, savory: 2, intensity: 2, texture: liquid, aromas: [caramel, ginger, fermented], cuisines: [japanese, pacific] }
hoisin sauce: { salty: 2, sweet: 3, savory: 2, intensity: 2, texture: creamy, aromas: [fermented, warm spice], cuisines: [chinese, vietnamese] }
oyster sauce: { salty: 3, sweet: 1, savory: 3, intensity: 2, texture: creamy, aromas: [sea, caramel], cuisines: [chinese, thai] }
vegetarian oyster sauce: { aromas: [earthy, caramel] }
fish sauce: { salty: 3, savory: 3, intensity: 3, texture: liquid, aromas: [sea, fermented], cuisines: [vietnamese, thai] }
nuoc cham: { sour: 2, salty: 2, sweet: 2, savory: 2, hot: 1, intensity: 2, texture: liquid, aromas: [citrus, sea, garlic], cuisines: [vietnamese] }
anchovy paste: { salty: 3, savory: 3, intensity: 3, texture: creamy, aromas: [sea, briny], cuisines: [italian] }
shrimp paste: { salty: 3, savory: 3, intensity: 3, texture: soft, aromas: [sea, fermented, pungent], cuisines: [southeast asian, thai] }
xo sauce: { rich: 2, salty: 2, savory: 3, hot: 1, intensity: 3, texture: soft, aromas: [sea, chile, garlic], cuisines: [chinese] }
black bean sauce: { salty: 3, savory: 3, intensity: 3, texture: creamy, aromas: [fermented, garlic], cuisines: [chinese] }
stir-fry sauce: { salty: 2, sweet: 1, savory: 2, intensity: 2, texture: liquid, aromas: [ginger, garlic, fermented], cuisines: [chinese] }
bulgogi sauce: { salty: 2, sweet: 2, savory: 2, intensity: 2, texture: liquid, aromas: [sesame, garlic, orchard fruit], cuisines: [korean] }
char siu sauce: { salty: 2, sweet: 3, savory: 2, intensity: 2, texture: creamy, aromas: [honey, warm spice, fermented], cuisines: [chinese] }
tonkatsu sauce: { sour: 1, salty: 2, sweet: 2, savory: 2, intensity: 2, texture: creamy, aromas: [dried fruit, tomato, warm spice], cuisines: [japanese] }
sweet and sour sauce: { sour: 2, sweet: 3, intensity: 2, texture: liquid, aromas: [tropical, tomato], cuisines: [chinese] }
plum sauce: { sour: 1, sweet: 3, intensity: 2, texture: creamy, aromas: [stone fruit, ginger], cuisines: [chinese] }
peanut sauce: { rich: 3, salty: 1, sweet: 1, savory: 1, hot: 1, intensity: 2, texture: creamy, aromas: [nutty, coconut, chile], cuisines: [thai, southeast asian] }
miso: { salty: 3, savory: 3, intensity: 2, texture: creamy, aromas: [fermented], cuisines: [japanese] }
white miso: { salty: 2, sweet: 1 }
red miso: { intensity: 3 }
doenjang: { intensity: 3, aromas: [fermented, pungent], cuisines: [korean] }
fermented bean curd: { rich: 1, salty: 3, savory: 3, intensity: 3, texture: creamy, aromas: [fermented, pungent], cuisines: [chinese] }
curry paste: { salty: 2, savory: 1, hot: 2, intensity: 3, texture: creamy, aromas: [curry spice, chile], cuisines: [thai, indian] }
red curry paste: { aromas: [chile, ginger, citrus], cuisines: [thai] }
green curry paste: { hot: 3, aromas: [chile, herbal, citrus], cuisines: [thai] }
yellow curry paste: { hot: 1, aromas: [curry spice, ginger], cuisines: [thai] }
massaman curry paste: { hot: 1, aromas: [curry spice, warm spice], cuisines: [thai] }
tandoori paste: { sour: 1, cuisines: [indian] }
laksa paste: { aromas: [curry spice, sea, chile], cuisines: [southeast asian] }
curry sauce: { rich: 2, salty: 1, savory: 1, hot: 1, intensity: 2, texture: creamy, aromas: [curry spice], cuisines: [indian, british, japanese] }
jerk sauce: { salty: 2, sweet: 1, hot: 3, intensity: 3, texture: liquid, aromas: [warm spice, chile, herbal], cuisines: [caribbean] }
marinade: { sour: 2, salty: 2, intensity: 2, texture: liquid, aromas: [garlic, herbal] }
mojo: { rich: 1, sour: 2, salty: 1, intensity: 2, texture: liquid, aromas: [garlic, citrus], cuisines: [caribbean] }
sofrito: { savory: 1, intensity: 2, texture: soft, aromas: [onion, garlic, herbal], cuisines: [caribbean, spanish] }
mole: { rich: 2, sweet: 1, bitter: 1, savory: 2, hot: 1, intensity: 3, texture: creamy, aromas: [chile, chocolate, warm spice], cuisines: [mexican] }
enchilada sauce: { salty: 1, savory: 1, hot: 1, intensity: 2, texture: liquid, aromas: [chile, tomato], cuisines: [mexican] }
green enchilada sauce: { sour: 1, aromas: [chile, green] }
salsa: { sour: 2, salty: 1, hot: 1, intensity: 2, texture: juicy, aromas: [tomato, chile, onion], cuisines: [mexican] }
pico de gallo: { aromas: [tomato, onion, herbal], seasons: [summer] }
salsa verde: { aromas: [green, chile, herbal] }
mango salsa: { sweet: 2, aromas: [tropical, chile], cuisines: [caribbean, mexican], seasons: [summer] }
corn salsa: { sour: 1, sweet: 1, aromas: [vegetal, chile], seasons: [summer] }
taco sauce: { texture: liquid, aromas: [tomato, chile] }
salsa criolla: { sour: 2, hot: 1, intensity: 2, texture: crisp, aromas: [onion, citrus, chile], cuisines: [south american] }
guacamole: { rich: 3, sour: 1, salty: 1, intensity: 1, texture: creamy, aromas: [green, citrus, onion], cuisines: [mexican] }
hummus: { rich: 2, sour: 1, salty: 1, savory: 1, intensity: 1, texture: creamy, aromas: [sesame, garlic, earthy], cuisines: [middle eastern, greek] }
red pepper hummus: { sweet: 1, aromas: [sesame, vegetal, garlic] }
baba ghanoush: { rich: 2, sour: 1, salty: 1, intensity: 2, texture: creamy, aromas: [smoky, sesame, garlic], cuisines: [middle eastern] }
muhammara: { rich: 2, sour: 1, sweet: 1, hot: 1, intensity: 2, texture: creamy, aromas: [nutty, chile, vegetal], cuisines: [middle eastern] }
ajvar: { rich: 1, sour: 1, sweet: 1, intensity: 2, texture: creamy, aromas: [vegetal, smoky, garlic], cuisines: [eastern european] }
romesco: { rich: 2, sour: 1, savory: 1, intensity: 2, texture: creamy, aromas: [nutty, tomato, garlic], cuisines: [spanish] }
tzatziki: { rich: 1, sour: 2, salty: 1, intensity: 1, texture: creamy, aromas: [dairy, garlic, green], cuisines: [greek], seasons: [summer] }
raita: { rich: 1, sour: 1, intensity: 1, texture: creamy, aromas: [dairy, mint, green], cuisines: [indian] }
taramasalata: { rich: 3, sour: 1, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [sea, citrus], cuisines: [greek] }
tahini sauce: { rich: 2, sour: 1, salty: 1, bitter: 1, intensity: 2, texture: creamy, aromas: [sesame, citrus, garlic], cuisines: [middle eastern] }
dip: { rich: 2, sour: 1, salty: 1, intensity: 1, texture: creamy, aromas: [dairy] }
onion dip: { savory: 1, intensity: 2, aromas: [onion, dairy], cuisines: [american] }
spinach dip: { aromas: [dairy, green], cuisines: [american] }
bean dip: { rich: 1, sour: 0, savory: 1, aromas: [earthy, chile], cuisines: [mexican] }
pesto: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [herbal, garlic, nutty], cuisines: [italian], seasons: [summer] }
sun-dried tomato pesto: { sour: 1, sweet: 1, aromas: [tomato, garlic, nutty], seasons: [] }
vegan pesto: { savory: 1 }
chimichurri: { rich: 2, sour: 2, salty: 1, hot: 1, intensity: 2, texture: liquid, aromas: [herbal, garlic, green], cuisines: [south american] }
chermoula: { rich: 2, sour: 2, salty: 1, hot: 1, intensity: 2, texture: liquid, aromas: [herbal, curry spice, citrus], cuisines: [north african] }
aji verde: { rich: 2, sour: 1, salty: 1, hot: 2, intensity: 2, texture: creamy, aromas: [herbal, chile], cuisines: [south american] }
gremolata: { intensity: 2, texture: leafy, aromas: [citrus, herbal, garlic], cuisines: [italian] }
mint sauce: { sour: 2, sweet: 2, intensity: 2, texture: liquid, aromas: [mint], cuisines: [british], seasons: [spring] }
chamoy: { sour: 3, salty: 2, sweet: 2, hot: 1, intensity: 3, texture: liquid, aromas: [stone fruit, chile], cuisines: [mexican] }
tapenade: { rich: 2, salty: 3, bitter: 1, savory: 1, intensity: 3, texture: creamy, aromas: [briny, garlic], cuisines: [french] }
tomato sauce: { sour: 1, salty: 1, sweet: 1, savory: 2, intensity: 1, texture: liquid, aromas: [tomato] }
pasta sauce: { sour: 1, salty: 1, sweet: 1, savory: 2, intensity: 2, texture: creamy, aromas: [tomato, herbal, garlic], cuisines: [italian] }
arrabbiata sauce: { hot: 2, aromas: [tomato, chile, garlic] }
vodka sauce: { rich: 2, aromas: [tomato, dairy] }
meat sauce: { rich: 2, savory: 3, aromas: [meaty, tomato] }
pizza sauce: { sour: 1, salty: 1, sweet: 1, savory: 2, intensity: 2, texture: creamy, aromas: [tomato, herbal, garlic], cuisines: [italian] }
sloppy joe sauce: { sour: 1, salty: 1, sweet: 2, savory: 1, intensity: 2, texture: creamy, aromas: [tomato, onion], cuisines: [american] }
white sauce: { rich: 2, salty: 1, intensity: 1, texture: creamy, aromas: [dairy], cuisines: [french] }
roux: { rich: 2, intensity: 1, texture: creamy, aromas: [toasty] }
alfredo sauce: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [dairy, garlic], cuisines: [italian] }
cheese sauce: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: creamy, cuisines: [american] }
hollandaise: { rich: 3, sour: 1, salty: 1, intensity: 1, texture: creamy, aromas: [dairy, citrus], cuisines: [french] }
bearnaise: { intensity: 2, aromas: [dairy, anise, herbal] }
gravy: { rich: 2, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [meaty], seasons: [autumn, winter] }
country gravy: { rich: 3, aromas: [dairy, peppery, meaty], cuisines: [southern], seasons: [] }
mushroom gravy: { aromas: [earthy] }
au jus: { salty: 2, savory: 3, intensity: 2, texture: liquid, aromas: [meaty] }
demi-glace: { rich: 1, salty: 1, savory: 3, intensity: 3, texture: liquid, aromas: [meaty, winey], cuisines: [french] }
salad dressing: { rich: 2, sour: 2, salty: 1, intensity: 2, texture: creamy }
ranch dressing: { rich: 3, sour: 1, aromas: [dairy, herbal, garlic], cuisines: [american] }
blue cheese dressing: { rich: 3, sour: 1, salty: 2, savory: 1, aromas: [pungent, dairy], cuisines: [american] }
caesar dressing: { rich: 3, salty: 2, savory: 2, aromas: [garlic, sea, citrus], cuisines: [american, italian] }
thousand island dressing: { rich: 3, sour: 1, sweet: 1, aromas: [tomato, briny], cuisines: [american, jewish deli] }
russian dressing: { rich: 3, sour: 1, sweet: 1, aromas: [tomato, pungent], cuisines: [jewish deli, american] }
french dressing: { sweet: 2, aromas: [tomato], cuisines: [american] }
honey mustard dressing: { sour: 1, sweet: 2, aromas: [pungent, honey] }
green goddess dressing: { sour: 1, aromas: [herbal, anise, green], seasons: [spring] }
coleslaw dressing: { sour: 1, sweet: 2, intensity: 1, cuisines: [american] }
poppy seed dressing: { sour: 1, sweet: 2, aromas: [onion, nutty] }
sesame dressing: { sour: 1, sweet: 1, savory: 1, aromas: [sesame, ginger], cuisines: [japanese] }
italian dressing: { texture: liquid, aromas: [herbal, garlic], cuisines: [italian, american] }
vinaigrette: { texture: liquid, aromas: [winey, pungent] }
balsamic vinaigrette: { sweet: 1, aromas: [winey, dried fruit], cuisines: [italian] }
raspberry vinaigrette: { sweet: 2, aromas: [berry] }
greek dressing: { aromas: [herbal, citrus, garlic], cuisines: [greek] }
vinegar: { sour: 3, intensity: 2, texture: liquid, aromas: [fermented] }
apple cider vinegar: { aromas: [orchard fruit, fermented] }
wine vinegar: { aromas: [winey] }
champagne vinegar: { cuisines: [french] }
sherry vinegar: { aromas: [winey, nutty], cuisines: [spanish] }
balsamic vinegar: { sweet: 1, aromas: [winey, dried fruit], cuisines: [italian] }
white balsamic vinegar: { aromas: [winey] }
balsamic glaze: { sour: 2, sweet: 3, aromas: [dried fruit, caramel, winey] }
rice vinegar: { sour: 2, intensity: 1, cuisines: [japanese, chinese, korean] }
seasoned rice vinegar: { salty: 1, sweet: 1, cuisines: [japanese] }
black vinegar: { savory: 1, aromas: [fermented, toasty], cuisines: [chinese] }
malt vinegar: { aromas: [toasty, fermented], cuisines: [british] }
tarragon vinegar: { aromas: [anise, herbal], cuisines: [french] }
raspberry vinegar: { aromas: [berry] }
coconut vinegar: { cuisines: [southeast asian] }
ume plum vinegar: { salty: 3, aromas: [stone fruit, briny], cuisines: [japanese] }
yeast extract: { salty: 3, bitter: 1, savory: 3, intensity: 3, texture: creamy, aromas: [fermented, toasty], cuisines: [british] }
sauce: { salty: 1, savory: 1, intensity: 1, texture: liquid }
bread sauce: { rich: 1, intensity: 1, texture: creamy, aromas: [dairy], cuisines: [british], seasons: [winter] }
