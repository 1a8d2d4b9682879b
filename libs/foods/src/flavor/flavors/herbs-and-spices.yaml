herb: { intensity: 1, texture: leafy, aromas: [herbal] }
basil: { intensity: 2, aromas: [herbal, anise], cuisines: [italian], seasons: [summer] }
thai basil: { aromas: [anise, herbal], cuisines: [thai, vietnamese] }
holy basil: { aromas: [herbal, peppery], cuisines: [thai] }
parsley: { aromas: [green, herbal] }
cilantro: { intensity: 2, aromas: [herbal, green, citrus], cuisines: [mexican, vietnamese, thai, indian] }
culantro: { intensity: 2, aromas: [herbal, green], cuisines: [caribbean, vietnamese] }
mint: { intensity: 2, aromas: [mint], seasons: [summer, spring] }
dill: { intensity: 2, aromas: [herbal, green, anise], cuisines: [nordic, eastern european, greek] }
chive: { aromas: [onion, green], seasons: [spring] }
garlic chive: { aromas: [garlic, green], cuisines: [chinese, korean] }
rosemary: { intensity: 2, aromas: [piney, herbal], cuisines: [italian], seasons: [autumn, winter] }
thyme: { aromas: [herbal, earthy], cuisines: [french] }
lemon thyme: { aromas: [herbal, citrus] }
oregano: { intensity: 2, cuisines: [greek, italian] }
mexican oregano: { aromas: [herbal, citrus], cuisines: [mexican] }
marjoram: { aromas: [herbal, floral] }
sage: { intensity: 2, aromas: [herbal, earthy, piney], seasons: [autumn] }
tarragon: { intensity: 2, aromas: [anise, herbal], cuisines: [french], seasons: [spring] }
chervil: { aromas: [anise, green], cuisines: [french], seasons: [spring] }
bay leaf: { aromas: [herbal, piney] }
summer savory: { aromas: [herbal, peppery] }
lovage: { intensity: 2, aromas: [vegetal, herbal] }
lemongrass: { intensity: 2, aromas: [citrus, herbal, ginger], cuisines: [thai, vietnamese] }
makrut lime leaf: { intensity: 2, aromas: [citrus, floral], cuisines: [thai] }
curry leaf: { intensity: 2, aromas: [curry spice, citrus], cuisines: [indian] }
fenugreek leaf: { bitter: 1, intensity: 2, aromas: [curry spice, herbal], cuisines: [indian] }
shiso: { intensity: 2, aromas: [herbal, mint, anise], cuisines: [japanese, korean] }
epazote: { intensity: 2, aromas: [pungent, herbal], cuisines: [mexican] }
hoja santa: { intensity: 2, aromas: [anise, peppery], cuisines: [mexican] }
huacatay: { intensity: 2, aromas: [mint, herbal], cuisines: [south american] }
vietnamese coriander: { intensity: 2, aromas: [herbal, peppery, citrus], cuisines: [vietnamese] }
mitsuba: { aromas: [green, herbal], cuisines: [japanese] }
pandan: { aromas: [green, vanilla, nutty], cuisines: [southeast asian] }
lemon balm: { aromas: [citrus, herbal], seasons: [summer] }
lemon verbena: { aromas: [citrus, herbal], seasons: [summer] }
fennel frond: { aromas: [anise, green] }
borage: { aromas: [green, melon], seasons: [summer] }
hyssop: { aromas: [anise, mint] }
angelica: { bitter: 1, aromas: [herbal, earthy] }
wormwood: { bitter: 3, intensity: 3 }
rice paddy herb: { intensity: 2, aromas: [herbal, peppery, citrus], cuisines: [vietnamese] }
papalo: { intensity: 2, aromas: [herbal, pungent], cuisines: [mexican] }
hops: { bitter: 3, intensity: 2, aromas: [piney, citrus] }
woodruff: { aromas: [herbal, vanilla], cuisines: [german], seasons: [spring] }
herbes de provence: { intensity: 2, texture: powder, aromas: [herbal, floral], cuisines: [french] }
fines herbes: { aromas: [herbal, anise], cuisines: [french] }
bouquet garni: { cuisines: [french] }
italian seasoning: { texture: powder, cuisines: [italian] }
edible flower: { intensity: 1, texture: leafy, aromas: [floral], seasons: [spring] }
lavender: { intensity: 2, aromas: [floral, herbal], cuisines: [french], seasons: [spring, summer] }
rose petal: { cuisines: [middle eastern, indian] }
hibiscus: { sour: 2, aromas: [floral, berry], cuisines: [mexican, caribbean], seasons: [summer] }
chamomile: { aromas: [floral, honey] }
nasturtium: { aromas: [peppery, floral], seasons: [summer] }
orchid: { intensity: 0, cuisines: [pacific], seasons: [] }
jasmine flower: { cuisines: [chinese] }
butterfly pea flower: { intensity: 0, aromas: [earthy], cuisines: [thai], seasons: [] }
lily bud: { aromas: [earthy, floral], cuisines: [chinese], seasons: [] }
salt: { salty: 3, intensity: 1, texture: powder }
smoked salt: { intensity: 2, aromas: [smoky] }
black salt: { intensity: 2, aromas: [pungent], cuisines: [indian] }
truffle salt: { intensity: 2, aromas: [earthy] }
celery salt: { aromas: [vegetal] }
garlic salt: { aromas: [garlic] }
onion salt: { aromas: [onion] }
seasoned salt: { aromas: [garlic, onion] }
curing salt: { salty: 3, intensity: 1, texture: powder }
msg: { salty: 1, savory: 3, intensity: 1, texture: powder }
liquid smoke: { intensity: 3, texture: liquid, aromas: [smoky] }
meat tenderizer: { salty: 2, intensity: 0, texture: powder }
nutritional yeast: { savory: 3, intensity: 2, texture: powder, aromas: [nutty, fermented] }
spice: { intensity: 2, texture: powder, aromas: [warm spice] }
black pepper: { intensity: 1, aromas: [peppery] }
white pepper: { intensity: 1, aromas: [peppery, earthy] }
green peppercorn: { aromas: [peppery, green], cuisines: [french] }
pink peppercorn: { intensity: 1, aromas: [peppery, floral, berry] }
sichuan pepper: { hot: 1, intensity: 3, aromas: [peppery, citrus], cuisines: [chinese] }
long pepper: { aromas: [peppery, warm spice] }
grains of paradise: { aromas: [peppery, warm spice] }
ground chile: { hot: 2, aromas: [chile] }
cayenne pepper: { hot: 3 }
chipotle powder: { aromas: [smoky, chile], cuisines: [mexican] }
ancho powder: { hot: 1, aromas: [chile, dried fruit], cuisines: [mexican] }
aleppo pepper: { hot: 1, cuisines: [middle eastern] }
urfa pepper: { hot: 1, aromas: [chile, smoky, dried fruit], cuisines: [middle eastern] }
gochugaru: { cuisines: [korean] }
espelette pepper: { hot: 1, cuisines: [french, spanish] }
kashmiri chile powder: { hot: 1, cuisines: [indian] }
paprika: { intensity: 1, aromas: [chile], cuisines: [eastern european, spanish] }
smoked paprika: { intensity: 2, aromas: [smoky, chile], cuisines: [spanish] }
hot paprika: { hot: 2, intensity: 2 }
cinnamon: { seasons: [autumn, winter] }
nutmeg: { seasons: [autumn, winter] }
clove: { intensity: 3, seasons: [autumn, winter] }
allspice: { cuisines: [caribbean], seasons: [autumn, winter] }
ginger: { hot: 1, texture: juicy, aromas: [ginger] }
ground ginger: { hot: 1, aromas: [ginger, warm spice] }
galangal: { hot: 1, aromas: [ginger, citrus, piney], cuisines: [thai, southeast asian] }
fingerroot: { hot: 1, aromas: [ginger, citrus, piney], cuisines: [thai, southeast asian] }
turmeric: { bitter: 1, aromas: [earthy, curry spice], cuisines: [indian] }
cumin: { aromas: [curry spice, earthy], cuisines: [indian, mexican, middle eastern] }
black cumin: { aromas: [curry spice, earthy], cuisines: [indian] }
coriander: { intensity: 1, aromas: [citrus, curry spice], cuisines: [indian, middle eastern] }
cardamom: { aromas: [warm spice, floral], cuisines: [indian, middle eastern, nordic] }
black cardamom: { aromas: [smoky, warm spice], cuisines: [indian] }
fennel seed: { aromas: [anise], cuisines: [italian] }
fennel pollen: { aromas: [anise], cuisines: [italian] }
anise: { sweet: 1, aromas: [anise] }
star anise: { aromas: [anise, warm spice], cuisines: [chinese, vietnamese], seasons: [winter] }
caraway: { aromas: [anise, earthy], cuisines: [german, eastern european, nordic] }
celery seed: { bitter: 1, aromas: [vegetal] }
dill seed: { aromas: [herbal, anise] }
mustard seed: { hot: 1, aromas: [pungent] }
dry mustard: { hot: 1, aromas: [pungent] }
fenugreek: { bitter: 1, aromas: [curry spice, caramel], cuisines: [indian] }
nigella: { aromas: [onion, peppery], cuisines: [indian, middle eastern] }
ajwain: { aromas: [herbal, pungent], cuisines: [indian] }
asafoetida: { intensity: 3, aromas: [onion, pungent], cuisines: [indian] }
amchur: { sour: 2, aromas: [tropical], cuisines: [indian] }
anardana: { sour: 2, aromas: [berry], cuisines: [indian] }
saffron: { aromas: [floral, honey, earthy], cuisines: [spanish, middle eastern, indian] }
sumac: { sour: 2, aromas: [citrus, berry], cuisines: [middle eastern] }
annatto: { intensity: 1, aromas: [earthy], cuisines: [mexican, caribbean] }
juniper berry: { aromas: [piney], cuisines: [german, nordic], seasons: [winter] }
licorice root: { sweet: 1, aromas: [anise] }
mahlab: { aromas: [nutty, stone fruit], cuisines: [middle eastern] }
mastic: { aromas: [piney], cuisines: [greek] }
dried lime: { sour: 2, bitter: 1, aromas: [citrus, fermented], cuisines: [middle eastern] }
file powder: { aromas: [herbal, earthy], cuisines: [southern] }
tonka bean: { aromas: [vanilla, nutty, warm spice] }
ginseng: { bitter: 2, aromas: [earthy], cuisines: [korean, chinese] }
stone flower: { aromas: [earthy], cuisines: [indian] }
gentian root: { bitter: 3, aromas: [earthy] }
cinchona bark: { bitter: 3, aromas: [earthy] }
orris root: { aromas: [floral, earthy] }
garlic powder: { savory: 1, aromas: [garlic] }
onion powder: { savory: 1, intensity: 1, aromas: [onion] }
dried onion: { savory: 1, intensity: 1, aromas: [onion] }
wasabi powder: { hot: 2, intensity: 3, aromas: [pungent], cuisines: [japanese] }
sweet spice blend: { aromas: [warm spice, ginger], seasons: [autumn, winter] }
pumpkin pie spice: { cuisines: [american], seasons: [autumn] }
apple pie spice: { cuisines: [american], seasons: [autumn] }
mixed spice: { cuisines: [british] }
gingerbread spice: { aromas: [ginger, warm spice], seasons: [winter] }
chai spice: { cuisines: [indian] }
mulling spice: { aromas: [warm spice, citrus], seasons: [winter] }
seasoning blend: { salty: 1, aromas: [herbal, garlic] }
chili powder: { hot: 1, aromas: [chile, earthy], cuisines: [mexican, american] }
chili seasoning mix: { hot: 1, aromas: [chile, earthy], cuisines: [mexican, american] }
curry powder: { salty: 0, hot: 1, aromas: [curry spice], cuisines: [indian] }
masala: { salty: 0, hot: 1, aromas: [curry spice], cuisines: [indian] }
garam masala: { hot: 0, aromas: [curry spice, warm spice] }
chaat masala: { sour: 2, salty: 2, aromas: [curry spice, pungent] }
tandoori masala: { aromas: [curry spice, chile] }
sambar powder: { aromas: [curry spice, chile] }
biryani masala: { hot: 0, aromas: [curry spice, warm spice] }
panch phoron: { hot: 0, aromas: [curry spice, anise] }
five-spice powder: { salty: 0, aromas: [anise, warm spice], cuisines: [chinese] }
shichimi togarashi: { salty: 0, hot: 2, aromas: [chile, sesame, citrus], cuisines: [japanese] }
furikake: { salty: 2, savory: 2, aromas: [sea, sesame], cuisines: [japanese] }
za'atar: { sour: 1, aromas: [herbal, sesame], cuisines: [middle eastern] }
dukkah: { texture: crisp, aromas: [nutty, sesame, curry spice], cuisines: [middle eastern, north african] }
ras el hanout: { salty: 0, aromas: [warm spice, curry spice, floral], cuisines: [north african] }
baharat: { salty: 0, aromas: [warm spice, peppery], cuisines: [middle eastern] }
berbere: { hot: 2, aromas: [chile, warm spice], cuisines: [african] }
advieh: { salty: 0, aromas: [warm spice, peppery], cuisines: [middle eastern] }
hawaij: { aromas: [curry spice, warm spice], cuisines: [middle eastern] }
suya spice: { hot: 2, aromas: [nutty, chile, ginger], cuisines: [african] }
shawarma seasoning: { aromas: [curry spice, warm spice], cuisines: [middle eastern] }
quatre epices: { salty: 0, aromas: [peppery, warm spice], cuisines: [french] }
cajun seasoning: { hot: 1, aromas: [chile, garlic, peppery], cuisines: [southern] }
creole seasoning: { hot: 1, aromas: [chile, garlic, peppery], cuisines: [southern] }
jerk seasoning: { hot: 2, intensity: 3, aromas: [warm spice, chile, herbal], cuisines: [caribbean] }
seafood seasoning: { salty: 2, hot: 1, aromas: [vegetal, chile, peppery], cuisines: [american, southern] }
taco seasoning: { hot: 1, aromas: [chile, earthy], cuisines: [mexican, american] }
fajita seasoning: { hot: 1, aromas: [chile, earthy], cuisines: [mexican, american] }
adobo seasoning: { salty: 2, aromas: [garlic, earthy], cuisines: [caribbean] }
sazon: { salty: 2, aromas: [garlic, earthy], cuisines: [caribbean] }
chile-lime seasoning: { sour: 2, salty: 2, hot: 1, aromas: [chile, citrus], cuisines: [mexican] }
poultry seasoning: { salty: 0, aromas: [herbal], seasons: [autumn] }
chicken seasoning: { aromas: [peppery, garlic] }
steak seasoning: { aromas: [peppery, garlic] }
barbecue rub: { sweet: 1, hot: 1, aromas: [smoky, chile, caramel], cuisines: [southern, american] }
greek seasoning: { cuisines: [greek] }
lemon pepper: { sour: 1, aromas: [citrus, peppery] }
garlic pepper: { aromas: [peppery, garlic] }
everything bagel seasoning: { aromas: [onion, sesame, garlic], cuisines: [jewish deli] }
pickling spice: { salty: 0, aromas: [warm spice, peppery] }
