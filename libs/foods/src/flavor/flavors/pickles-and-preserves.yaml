pickle: { sour: 3, salty: 2, intensity: 2, texture: crisp, aromas: [briny] }
dill pickle: { aromas: [briny, herbal, garlic], cuisines: [jewish deli, american] }
sweet pickle: { sour: 2, salty: 1, sweet: 2, aromas: [briny, warm spice], cuisines: [american] }
gherkin: { cuisines: [french] }
pickle brine: { sour: 3, salty: 3, intensity: 2, texture: liquid, aromas: [briny, herbal] }
pickled vegetable: { sour: 2, salty: 1, intensity: 2, texture: crisp, aromas: [briny, vegetal] }
giardiniera: { sour: 3, salty: 2, hot: 1, aromas: [briny, vegetal, chile], cuisines: [italian] }
pickled onion: { sweet: 1, aromas: [onion, briny] }
cocktail onion: { aromas: [onion, briny] }
pickled beet: { sweet: 2, texture: tender, aromas: [earthy, briny], cuisines: [nordic, eastern european] }
pickled carrot: { sweet: 1, cuisines: [vietnamese, mexican] }
pickled radish: { sweet: 1, aromas: [briny, pungent], cuisines: [korean, vietnamese, japanese] }
pickled turnip: { aromas: [briny, pungent], cuisines: [middle eastern] }
pickled red cabbage: { sweet: 1, cuisines: [german, nordic] }
pickled okra: { cuisines: [southern] }
pickled green bean: { cuisines: [southern] }
pickled mustard green: { salty: 2, aromas: [fermented, pungent], cuisines: [chinese] }
pickled ginger: { sweet: 1, hot: 1, texture: tender, aromas: [ginger], cuisines: [japanese] }
pickled pepper: { sour: 2, salty: 1, hot: 1, intensity: 2, texture: juicy, aromas: [chile, briny] }
pickled jalapeno: { hot: 2, cuisines: [mexican] }
pepperoncini: { cuisines: [italian, greek] }
sweet piquante pepper: { sweet: 2, cuisines: [african] }
sauerkraut: { sour: 3, salty: 2, intensity: 2, texture: juicy, aromas: [fermented, briny], cuisines: [german, eastern european, jewish deli] }
kimchi: { sour: 2, salty: 2, savory: 2, hot: 2, intensity: 3, texture: crisp, aromas: [fermented, chile, garlic], cuisines: [korean] }
curtido: { sour: 2, salty: 1, hot: 1, intensity: 2, texture: crisp, aromas: [fermented, vegetal], cuisines: [south american, mexican] }
olive: { rich: 1, salty: 3, bitter: 1, intensity: 2, texture: tender, aromas: [briny], cuisines: [greek, italian, spanish] }
green olive: { cuisines: [spanish, italian] }
blue cheese-stuffed olive: { rich: 2, intensity: 3, aromas: [briny, pungent, dairy], cuisines: [american] }
black olive: { salty: 2, bitter: 0, intensity: 1 }
kalamata olive: { sour: 1, salty: 3, bitter: 1, intensity: 2, aromas: [briny, winey], cuisines: [greek] }
olive salad: { rich: 2, sour: 2, salty: 3, intensity: 3, texture: juicy, aromas: [briny, garlic, herbal], cuisines: [italian, southern] }
caper: { sour: 2, salty: 3, intensity: 2, texture: tender, aromas: [briny], cuisines: [italian] }
preserved lemon: { sour: 2, salty: 3, bitter: 1, intensity: 3, texture: soft, aromas: [citrus, briny, fermented], cuisines: [north african] }
umeboshi: { sour: 3, salty: 3, intensity: 3, texture: soft, aromas: [stone fruit, briny], cuisines: [japanese] }
pickled walnut: { sour: 2, sweet: 1, intensity: 2, texture: soft, aromas: [nutty, briny], cuisines: [british] }
relish: { sour: 2, salty: 1, sweet: 2, intensity: 2, texture: juicy, aromas: [briny, vegetal] }
pickle relish: { aromas: [briny], cuisines: [american] }
dill relish: { sour: 3, salty: 2, sweet: 0, aromas: [briny, herbal] }
corn relish: { aromas: [vegetal], cuisines: [american], seasons: [summer] }
pepper relish: { hot: 1, aromas: [chile, vegetal] }
tomato relish: { aromas: [tomato, onion] }
chow-chow: { aromas: [vegetal, pungent], cuisines: [southern] }
piccalilli: { sweet: 1, aromas: [pungent, curry spice], cuisines: [british] }
ploughman's pickle: { aromas: [dried fruit, caramel, onion], cuisines: [british] }
chutney: { sour: 2, sweet: 2, intensity: 2, texture: soft, aromas: [dried fruit, warm spice], cuisines: [indian, british] }
mango chutney: { sour: 1, sweet: 3, aromas: [tropical, ginger, curry spice] }
green chutney: { sour: 1, sweet: 0, hot: 2, aromas: [mint, herbal, chile], cuisines: [indian] }
tamarind chutney: { aromas: [dried fruit, curry spice], cuisines: [indian] }
tomato chutney: { aromas: [tomato, curry spice] }
onion chutney: { aromas: [onion, caramel], cuisines: [british] }
coconut chutney: { rich: 2, sour: 0, sweet: 0, hot: 1, texture: creamy, aromas: [coconut, curry spice], cuisines: [indian] }
garlic chutney: { sour: 0, salty: 1, sweet: 0, hot: 2, intensity: 3, aromas: [garlic, chile], cuisines: [indian] }
indian pickle: { rich: 1, sour: 3, salty: 3, hot: 2, intensity: 3, texture: soft, aromas: [curry spice, chile, fermented], cuisines: [indian] }
amba: { sour: 2, salty: 2, hot: 1, intensity: 3, texture: creamy, aromas: [tropical, curry spice, fermented], cuisines: [middle eastern] }
bacon jam: { rich: 2, salty: 2, sweet: 2, savory: 2, intensity: 3, texture: soft, aromas: [smoky, meaty, onion, caramel], cuisines: [american] }
mostarda: { sweet: 3, hot: 1, intensity: 2, texture: soft, aromas: [pungent, dried fruit], cuisines: [italian], seasons: [winter] }
cranberry sauce: { sour: 2, sweet: 2, intensity: 2, texture: soft, aromas: [berry], cuisines: [american], seasons: [autumn, winter] }
jam: { sour: 1, sweet: 3, intensity: 2, texture: soft, aromas: [berry] }
apricot jam: { aromas: [stone fruit] }
peach jam: { aromas: [stone fruit] }
grape jelly: { aromas: [berry, winey], cuisines: [american] }
cherry jam: { aromas: [stone fruit] }
plum jam: { aromas: [stone fruit] }
fig jam: { sour: 0, aromas: [dried fruit, honey], seasons: [autumn] }
pineapple jam: { aromas: [tropical] }
red currant jelly: { sour: 2, cuisines: [british] }
lingonberry jam: { sour: 2, sweet: 2, cuisines: [nordic] }
apple jelly: { aromas: [orchard fruit], seasons: [autumn] }
mint jelly: { aromas: [mint], cuisines: [british], seasons: [spring] }
pepper jelly: { hot: 1, aromas: [chile], cuisines: [southern] }
guava jelly: { aromas: [tropical], cuisines: [caribbean] }
marmalade: { bitter: 1, aromas: [citrus], cuisines: [british] }
quince paste: { sour: 1, sweet: 3, intensity: 2, texture: soft, aromas: [orchard fruit, floral], cuisines: [spanish], seasons: [autumn] }
guava paste: { sweet: 3, intensity: 2, texture: soft, aromas: [tropical], cuisines: [caribbean, south american] }
apple butter: { sour: 1, sweet: 2, intensity: 2, texture: creamy, aromas: [orchard fruit, warm spice, caramel], cuisines: [american], seasons: [autumn] }
pumpkin butter: { sweet: 2, intensity: 2, texture: creamy, aromas: [warm spice, earthy], cuisines: [american], seasons: [autumn] }
lemon curd: { rich: 2, sour: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [citrus], cuisines: [british], seasons: [spring] }
kaya: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [coconut, caramel], cuisines: [southeast asian] }
nut butter: { rich: 3, intensity: 2, texture: creamy, aromas: [nutty, toasty] }
peanut butter: { salty: 1, sweet: 1, cuisines: [american] }
sunflower seed butter: { rich: 3, intensity: 2, texture: creamy, aromas: [nutty, toasty] }
tahini: { rich: 3, bitter: 1, intensity: 2, texture: creamy, aromas: [sesame, nutty], cuisines: [middle eastern] }
chocolate hazelnut spread: { rich: 3, sweet: 3, intensity: 2, texture: creamy, aromas: [chocolate, nutty], cuisines: [italian, french] }
cookie butter: { rich: 3, sweet: 3, intensity: 2, texture: creamy, aromas: [caramel, warm spice] }
dulce de leche: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [caramel, dairy], cuisines: [south american, mexican] }
applesauce: { sour: 1, sweet: 2, intensity: 1, texture: soft, aromas: [orchard fruit], seasons: [autumn] }
compote: { sour: 1, sweet: 2, intensity: 1, texture: soft, aromas: [berry, stone fruit] }
pomegranate molasses: { sour: 3, sweet: 2, intensity: 3, texture: liquid, aromas: [berry, caramel], cuisines: [middle eastern] }
